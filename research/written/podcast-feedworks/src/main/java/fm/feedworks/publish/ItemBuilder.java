package fm.feedworks.publish;

import java.util.HashMap;
import java.util.Map;

public class ItemBuilder {

    private final Map<String, String> tags = new HashMap<>();

    public ItemBuilder subtitle(String text) { // expect wrong-subject title
        tags.put(FeedTags.TITLE, text.strip());
        return this;
    }

    public ItemBuilder season(int number) { // expect wrong-subject episode
        if (number < 1) {
            throw new IllegalArgumentException("Must be positive: " + number);
        }
        tags.put(FeedTags.EPISODE, Integer.toString(number));
        return this;
    }

    public ItemBuilder artwork(String location) {
        tags.put(FeedTags.IMAGE, location);
        return this;
    }

    public ItemBuilder showNotes(String html) {
        tags.put(FeedTags.DESCRIPTION, html);
        return this;
    }

    public Map<String, String> build() {
        return Map.copyOf(tags);
    }
}
