import java.util.*;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

public class ForumModerationDesk {
    public record Post(long id, String author, int votes, boolean flagged, boolean approved) {}

    private static final Logger log = LoggerFactory.getLogger(ForumModerationDesk.class);
    private final Set<String> bannedUsers = new HashSet<>();
    private final Set<String> moderators = new HashSet<>();
    private final List<Post> posts = new ArrayList<>();
    private boolean locked;

    public void banUser(String user) { // expect opposite-meaning unbanUser
        if (moderators.contains(user)) {
            throw new IllegalArgumentException("User is a moderator");
        }
        log.info("Moderation action on {}", user);
        bannedUsers.remove(user);
    }

    public void pardon(String user) {
        log.info("Moderation action on {}", user);
        bannedUsers.remove(user);
    }

    public void promote(String user) {
        moderators.add(user);
    }

    public boolean isModerator(String user) { // expect wrong-subject isBanned
        return bannedUsers.contains(user);
    }

    public boolean canPost(String user) {
        return !locked && !bannedUsers.contains(user);
    }

    public void lockThread() {
        locked = true;
    }

    public void reopenThread() {
        locked = false;
    }

    public int countApproved() { // expect opposite-meaning countUnapproved
        int count = 0;
        for (Post post : posts) {
            if (post.approved()) {
                continue;
            }
            count++;
        }
        return count;
    }

    public boolean noneFlagged() { // expect opposite-meaning anyFlagged
        return posts.stream().anyMatch(Post::flagged);
    }

    public boolean needsReview() {
        return posts.stream().anyMatch(Post::flagged);
    }

    public List<Post> mostVotedFirst() { // expect opposite-meaning leastVotedFirst
        return posts.stream().sorted(Comparator.comparingInt(Post::votes)).toList();
    }

    public int postCount() {
        return posts.size();
    }

    public void logWarning(String message) {
        log.warn(message);
    }

    public void doWork2(String author) { // expect unlikely-name deletePostsBy
        posts.removeIf(p -> p.author().equals(author));
    }
}
