package fm.feedworks.publish;

import java.util.Locale;
import java.util.Map;
import java.util.Optional;

public record FeedItem(Map<String, String> tags) {

    public Optional<String> owner() { // expect wrong-subject author
        return Optional.ofNullable(tags.get(FeedTags.AUTHOR)).map(String::strip);
    }

    public int parseEpisodeNumber() { // expect wrong-subject parseSeasonNumber
        try {
            return Integer.parseInt(tags.get(FeedTags.SEASON));
        } catch (NumberFormatException e) {
            return -1;
        }
    }

    public boolean hasImage() { // expect wrong-subject hasDescription
        return tags.containsKey(FeedTags.DESCRIPTION);
    }

    public String headline() {
        return tags.get(FeedTags.TITLE);
    }

    public String slug() {
        return tags.get(FeedTags.TITLE).toLowerCase(Locale.ROOT).replace(' ', '-');
    }

    public String subtitleOrTitle() {
        return tags.getOrDefault(FeedTags.SUBTITLE, tags.get(FeedTags.TITLE));
    }
}
