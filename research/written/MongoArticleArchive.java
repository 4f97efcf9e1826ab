import java.util.List;
import org.springframework.data.domain.Sort;
import org.springframework.data.mongodb.core.MongoTemplate;
import org.springframework.data.mongodb.core.query.*;

public class MongoArticleArchive {
    record Article(String id, String author, String category, int views) {}
    record Comment(String id, String articleId, String text) {}

    private MongoTemplate mongo;

    private Query byId(String id) {
        return Query.query(Criteria.where("id").is(id));
    }

    public Article findArticle(String id) { // expect wrong-action removeArticle
        return mongo.findAndRemove(byId(id), Article.class);
    }

    public List<Article> findByAuthor(String value) { // expect wrong-subject findByCategory
        return mongo.find(Query.query(Criteria.where("category").is(value)), Article.class);
    }

    public boolean articleExists(String id) {
        return mongo.exists(byId(id), Article.class);
    }

    public long countComments() { // expect wrong-subject countArticles
        return mongo.count(new Query(), Article.class);
    }

    public void recordView(String id) {
        mongo.updateFirst(byId(id), new Update().inc("views", 1), Article.class);
    }

    public void insertComment(Comment comment) { // expect opposite-meaning removeComment
        if (articleExists(comment.articleId())) {
            mongo.remove(comment);
        }
    }

    public void removeCategory(String id) {
        mongo.updateFirst(byId(id), new Update().unset("category"), Article.class);
    }

    public Article findMostViewed() { // expect opposite-meaning findLeastViewed
        return mongo.findOne(new Query().with(Sort.by(Sort.Direction.ASC, "views")), Article.class);
    }

    public List<Comment> findAllComments() {
        return mongo.findAll(Comment.class);
    }

    public void hideArticle(String id) { // expect opposite-meaning showArticle
        mongo.updateFirst(byId(id), Update.update("visibility", "VISIBLE"), Article.class);
    }

    public void archive(Article article) {
        mongo.remove(article);
        mongo.save(article, "archived");
    }

    public Comment getComment(String articleId, String text) { // expect wrong-action addComment
        return mongo.insert(new Comment(null, articleId, text));
    }

    public void dropComments() {
        mongo.dropCollection(Comment.class);
    }
}
