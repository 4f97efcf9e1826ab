package net.thistle.mail;

public interface Mailbox {
    int unreadCount();

    int draftCount();

    void archive(long id);

    void delete(long id);

    void star(long id);

    void sync();
}
