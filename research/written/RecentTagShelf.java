import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

public class RecentTagShelf {
    private List<String> tags = new ArrayList<>();
    private String name;
    private int limit;

    public void setLimit(int n) {
        limit = n;
    }

    public List<String> nonEmptyTags() { // expect opposite-meaning emptyTags
        return tags.stream().filter(String::isEmpty).toList();
    }

    public boolean isUnnamed() {
        return name == null;
    }

    public boolean allBlank() { // expect wrong-subject anyBlank
        return tags.stream().anyMatch(String::isBlank);
    }

    public void add(String t) {
        tags.add(t);
    }

    public void handleStuff() { // expect unlikely-name sortTags
        Collections.sort(tags);
    }

    public void setName(String name) { // expect wrong-action ignoreName
        name = this.name;
    }

    public boolean hasTag(String t) { // expect opposite-meaning lacksTag
        return tags.indexOf(t) == -1;
    }

    public boolean isFull() {
        return tags.size() >= limit;
    }

    public int getLimit() { // expect wrong-subject getZero
        return 0;
    }

    public boolean isEmpty() { // expect opposite-meaning hasTags
        return tags.size() >= 1;
    }

    public String getName() {
        return name;
    }

    public void dropBlankTags() {
        tags.removeIf(String::isBlank);
    }
}
