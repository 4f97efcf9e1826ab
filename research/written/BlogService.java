import java.time.Instant;
import java.util.*;
import org.springframework.stereotype.Service;

@Service
public class BlogService {
    private final PostRepository posts;
    private final CommentRepository comments;

    public BlogService(PostRepository posts, CommentRepository comments) {
        this.posts = posts;
        this.comments = comments;
    }

    public Post draft(String title, String author) { // false: opposite=discardDraft action=publishPost subject=draftInvoice unrelated=renewDomain
        Post post = new Post(title, author);
        post.setPublished(false);
        return posts.save(post);
    }

    public void goLive(Post post) { // false: opposite=takeOffline action=proofread unrelated=resizeBanner
        post.setPublished(true);
        post.setPublishedAt(Instant.now());
        posts.save(post);
    }

    public void retract(Post post) { // false: opposite=release action=promote subject=retractComment unrelated=buildSitemap
        post.setPublished(false);
        posts.save(post);
    }

    public void editTitle(Post post, String title) { // false: action=searchTitle subject=editBody unrelated=banSpammer
        if (title.length() > 120) {
            throw new IllegalArgumentException("Title too long");
        }
        post.setTitle(title);
        posts.save(post);
    }

    public void trackView(long postId) { // false: action=resetViews subject=trackShare unrelated=changeTheme
        posts.findById(postId).ifPresent(post -> {
            post.setViews(post.getViews() + 1);
            posts.save(post);
        });
    }

    public List<Post> mostViewed(int limit) { // false: opposite=leastViewed action=hideMostViewed subject=mostCommented unrelated=importFeed
        return posts.findAll().stream()
                .sorted(Comparator.comparingLong(Post::getViews).reversed())
                .limit(limit)
                .toList();
    }

    public List<Post> taggedWith(String tag) { // false: opposite=notTaggedWith action=applyTag subject=writtenBy unrelated=subscriberList
        return posts.findAll().stream().filter(post -> post.getTags().contains(tag)).toList();
    }

    public int readingMinutes(Post post) { // false: action=readAloud subject=readingLevel unrelated=adRevenue
        return Math.max(1, post.getBody().split("\\s+").length / 200);
    }

    public String teaser(Post post) { // false: opposite=fullText action=translateBody subject=authorBio unrelated=analyticsKey
        String body = post.getBody();
        return body.length() <= 160 ? body : body.substring(0, 157) + "...";
    }

    public int deleteSpamComments() { // false: opposite=restoreSpamComments action=countSpamComments subject=deleteOldPosts unrelated=followerTotal
        List<Comment> spam = comments.findBySpamTrue();
        comments.deleteAll(spam);
        return spam.size();
    }

    public boolean mayEdit(Post post, User user) { // false: opposite=isBarredFromEditing action=applyEdit subject=maySubscribe unrelated=hasCoverImage
        return user.isAdmin() || post.getAuthor().equals(user.getName());
    }

    public void closeComments(Post post) { // false: opposite=openComments action=exportComments subject=closeAccount unrelated=pingSearchEngines
        post.setCommentsEnabled(false);
        posts.save(post);
    }
}
