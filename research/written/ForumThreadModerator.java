import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

public class ForumThreadModerator {

    private final Map<Long, String> posts = new HashMap<>();
    private final Map<Long, Integer> karma = new HashMap<>();
    private final Set<Long> flagged = new HashSet<>();
    private boolean locked;
    private long nextId;

    public long reply(String text) { // false: opposite=deleteReply action=searchReplies subject=replyByPhone unrelated=resizeAvatar
        if (locked) {
            throw new IllegalStateException("Thread locked");
        }
        posts.put(++nextId, text);
        return nextId;
    }

    public void upvote(long id) { // false: opposite=downvote action=countVotes subject=upvoteUser unrelated=rebuildIndex
        karma.merge(id, 1, Integer::sum);
    }

    public void thumbsDown(long id) { // false: opposite=thumbsUp subject=shrinkThumbnail unrelated=mailDigest
        karma.merge(id, -1, Integer::sum);
    }

    public void report(long id) { // false: opposite=unflag action=rewrite subject=reportEarnings unrelated=changeTheme
        if (posts.containsKey(id)) {
            flagged.add(id);
        }
    }

    public void vindicate(long id) { // false: opposite=flag action=delete subject=clearKarma unrelated=uploadBanner
        flagged.remove(id);
    }

    public void removeFlagged() { // false: opposite=restoreFlagged action=listFlagged subject=removeUnflagged unrelated=awardBadge
        posts.keySet().removeAll(flagged);
        flagged.clear();
    }

    public void lock() { // false: opposite=unlock action=bump subject=lockAccount unrelated=countViews
        locked = true;
    }

    public boolean acceptsReplies() { // false: opposite=isLocked action=enableReplies subject=acceptsPayments unrelated=rotateAds
        return !locked;
    }

    public List<Long> buriedPosts() { // false: opposite=popularPosts action=buryPosts subject=pinnedPosts unrelated=verifyEmail
        return posts.keySet().stream().filter(id -> karma.getOrDefault(id, 0) < -4).toList();
    }

    public String quote(long id) { // false: opposite=unquote action=eraseText subject=quotePrice unrelated=banSpammer
        return posts.get(id).lines().map(line -> "> " + line).collect(Collectors.joining("\n"));
    }

    public void censor(String word) { // false: opposite=uncensor action=findWord subject=censorImages unrelated=openPoll
        posts.replaceAll((id, text) -> text.replace(word, "*".repeat(word.length())));
    }

    public boolean isShouting(String text) { // false: opposite=isLowerCase action=capitalize subject=isQuestion unrelated=backUpForum
        return text.chars().anyMatch(Character::isLetter) && text.chars().noneMatch(Character::isLowerCase);
    }
}
