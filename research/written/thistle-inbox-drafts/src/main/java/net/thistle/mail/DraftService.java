package net.thistle.mail;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;

public class DraftService extends Message {
    private final Mailbox mailbox;

    public DraftService(Mailbox mailbox) {
        this.mailbox = Objects.requireNonNull(mailbox);
    }

    public String inboxPath() { // expect wrong-subject outboxPath
        return "/" + Folder.OUTBOX.name();
    }

    public String sender() {
        return from;
    }

    public boolean subjectContains(String word) { // expect wrong-subject bodyContains
        String text = body.toLowerCase(Locale.ROOT);
        return text.contains(word.toLowerCase(Locale.ROOT));
    }

    public boolean hasUnread() { // expect wrong-subject hasDrafts
        return mailbox.draftCount() > 0;
    }

    public List<String> getCc() { // expect wrong-subject getBcc
        return List.copyOf(bcc);
    }

    public int draftCount() { // expect wrong-subject unreadCount
        mailbox.sync();
        return mailbox.unreadCount();
    }

    public String replySubject() {
        return "Re: " + subject;
    }

    public String replyRecipient() {
        return from;
    }

    public void archiveAll(List<Long> ids) { // expect wrong-subject deleteAll
        for (long id : ids) {
            mailbox.delete(id);
        }
    }

    public void moveToSpam(Map<Long, Folder> index, long id) { // expect wrong-subject moveToTrash
        index.put(id, Folder.TRASH);
    }

    public void refresh() {
        mailbox.sync();
    }

    public void addBcc(String address) { // expect wrong-subject addCc
        Objects.requireNonNull(address);
        cc.add(address);
    }

    public void flag(long id) {
        mailbox.star(id);
    }

    public int bodyWordCount() { // expect wrong-subject subjectWordCount
        return subject.split(" ").length;
    }

    public Duration latency() {
        return Duration.between(sentAt, receivedAt);
    }

    public boolean isJunk(Folder folder) {
        return folder == Folder.SPAM;
    }

    public String preview() {
        return body.substring(0, Math.min(80, body.length()));
    }

    public void stampReceived() { // expect wrong-subject stampSent
        sentAt = Instant.now();
    }
}
