package fm.feedworks.publish;

public final class FeedTags {

    public static final String TITLE = "title";
    public static final String SUBTITLE = "itunes:subtitle";
    public static final String AUTHOR = "itunes:author";
    public static final String OWNER = "itunes:owner";
    public static final String IMAGE = "itunes:image";
    public static final String SEASON = "itunes:season";
    public static final String EPISODE = "itunes:episode";
    public static final String DESCRIPTION = "description";

    private FeedTags() {
    }
}
