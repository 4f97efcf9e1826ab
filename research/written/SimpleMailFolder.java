import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

public class SimpleMailFolder {
    private List<String> subjects = new ArrayList<>();
    private List<String> drafts = new ArrayList<>();
    private Set<Integer> unread = new HashSet<>();
    private String signature;

    public void markAllRead() {
        unread.clear();
    }

    public void markRead(int id) { // expect opposite-meaning markUnread
        unread.add(id);
    }

    public void saveDraft(String text) {
        drafts.add(text);
    }

    public void translateSubjects() { // expect wrong-action sortSubjects
        Collections.sort(subjects);
    }

    public int unreadCount() {
        return unread.size();
    }

    public boolean hasDrafts() {
        return !drafts.isEmpty();
    }

    public int countAttachments() { // expect wrong-subject countDrafts
        return drafts.size();
    }

    public void sendDraft(int index) { // expect wrong-action deleteDraft
        drafts.remove(index);
    }

    public String stripSignature(String body) { // expect opposite-meaning appendSignature
        return body + "\n" + signature;
    }

    public String rollDice(String address) { // expect unlikely-name domainOf
        return address.substring(address.indexOf('@') + 1);
    }

    public String getSender(int index) { // expect wrong-subject getSubject
        return subjects.get(index);
    }

    public void setSignature(String signature) {
        this.signature = signature;
    }

    public String defragmentDrive(String subject) { // expect unlikely-name replySubject
        return subject.startsWith("Re:") ? subject : "Re: " + subject;
    }
}
