import java.time.Instant;
import java.util.*;

public class TeamMailboxFolder {
    public record Mail(String sender, String subject, Instant received, long bytes, boolean read) {}

    private final List<Mail> inbox = new ArrayList<>();
    private final List<Mail> trash = new ArrayList<>();

    public void onMailReceived(Mail mail) {
        inbox.add(0, mail);
    }

    public void delete(Mail mail) {
        inbox.remove(mail);
        trash.add(mail);
    }

    public void restoreFromTrash(Mail mail) { // expect opposite-meaning moveToTrash
        if (inbox.remove(mail)) {
            trash.add(mail);
        }
    }

    public void emptyTrash() { // expect wrong-subject emptyInbox
        inbox.clear();
    }

    public long unreadCount() { // expect opposite-meaning readCount
        return inbox.stream().filter(Mail::read).count();
    }

    public boolean isCaughtUp() {
        return inbox.stream().allMatch(Mail::read);
    }

    public List<Mail> fetchAllMail() { // expect wrong-subject fetchUnreadMail
        return inbox.stream().filter(m -> !m.read()).toList();
    }

    public List<Mail> from(String sender) {
        return inbox.stream().filter(m -> m.sender().equals(sender)).toList();
    }

    public void sortOldestFirst() {
        inbox.sort(Comparator.comparing(Mail::received));
    }

    public void sortLargestFirst() { // expect opposite-meaning sortSmallestFirst
        inbox.sort((a, b) -> Long.compare(a.bytes(), b.bytes()));
    }

    public double usedMegabytes() {
        return inbox.stream().mapToLong(Mail::bytes).sum() / 1_048_576.0;
    }

    public String replySubject(Mail mail) {
        return "Re: " + mail.subject();
    }

    public boolean isSpam(Mail mail) { // expect wrong-action moveToTrash
        inbox.remove(mail);
        return trash.add(mail);
    }

    public int trashSize() {
        return trash.size();
    }
}
