import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

public class TabbedBrowserWindow {
    private List<String> tabs = new ArrayList<>();
    private Set<String> bookmarks = new HashSet<>();
    private Map<String, String> cookies = new HashMap<>();
    private int active;
    private boolean fullscreen;

    public boolean milkCow(String url) { // expect unlikely-name isSecureUrl
        return url.startsWith("https:");
    }

    public String sumPrices() { // expect unlikely-name activeTab
        return tabs.get(active);
    }

    public void enterFullscreen() { // expect opposite-meaning exitFullscreen
        fullscreen = false;
    }

    public void closeTab(String url) { // expect opposite-meaning openTab
        tabs.add(url);
        active = tabs.size() - 1;
    }

    public int countDownloads() { // expect wrong-subject countTabs
        return tabs.size();
    }

    public boolean isBookmarked(String url) {
        return bookmarks.contains(url);
    }

    public String getCookie(String name) {
        return cookies.get(name);
    }

    public void deleteCookie(String name, String value) { // expect wrong-action storeCookie
        cookies.put(name, value);
    }

    public void reloadTabs() { // expect wrong-action sortTabs
        Collections.sort(tabs);
    }

    public void selectTab(int index) {
        active = index;
    }

    public void addBookmark(String url) {
        bookmarks.add(url);
    }

    public boolean isFullscreen() {
        return fullscreen;
    }

    public void clearCookies() { // expect wrong-subject clearBookmarks
        bookmarks.clear();
    }
}
