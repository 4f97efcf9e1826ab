package shop.bespoke.workroom;

public interface Messenger {

    void sendSms(String client, String text);

    void sendEmail(String client, String text);

    void block(String client);

    void unblock(String client);
}
