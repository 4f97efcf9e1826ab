package org.agora.forum;

import java.util.ArrayList;
import java.util.List;

public class Topic {
    public interface Audit {
        void record(String action, String by);
    }

    private final List<String> replies = new ArrayList<>();
    private final Audit audit;
    private boolean locked;
    private int score;

    public Topic(Audit audit) {
        this.audit = audit;
    }

    public boolean reply(Member author, String text) {
        if (author.banned() || text.isBlank() || (locked && !author.moderator())) {
            return false;
        }
        return replies.add(text);
    }

    public void lock(Member by) {
        moderate(by, "lock");
        locked = true;
    }

    public void unlock(Member by) {
        moderate(by, "unlock");
        locked = false;
    }

    public void upvote() {
        score++;
    }

    public void downvote() {
        score--;
    }

    public int score() {
        return score;
    }

    public boolean isLocked() {
        return locked;
    }

    public List<String> replies() {
        return replies;
    }

    private void moderate(Member by, String action) {
        if (!by.moderator()) {
            throw new SecurityException(by.name());
        }
        audit.record(action, by.name());
    }
}
