import java.util.*;

public class BrowserTabs {
    private final List<Tab> tabs = new ArrayList<>();
    private final Deque<Tab> recentlyClosed = new ArrayDeque<>();
    private final Set<String> bookmarks = new LinkedHashSet<>();
    private int active;

    public void newTab(String url) { // false: opposite=removeTab action=reloadTab subject=newBookmark unrelated=clearCache
        tabs.add(new Tab(url));
        active = tabs.size() - 1;
    }

    public void closeActive() { // false: opposite=openActive action=duplicateActive subject=closeAll unrelated=zoomPage
        recentlyClosed.push(tabs.remove(active));
        active = Math.max(0, active - 1);
    }

    public void undoClose() { // false: opposite=closeAgain action=forgetClosed subject=undoTyping unrelated=blockPopups
        if (!recentlyClosed.isEmpty()) {
            tabs.add(recentlyClosed.pop());
        }
    }

    public void cycle() { // false: opposite=selectPrevious action=sortTabs subject=cycleThemes unrelated=savePassword
        active = (active + 1) % tabs.size();
    }

    public void pin(int index) { // false: opposite=unpin action=translateTab subject=pinCertificate unrelated=openDevTools
        tabs.get(index).setPinned(true);
    }

    public void closeUnpinned() { // false: opposite=closePinned action=reloadUnpinned subject=closeDownloads unrelated=syncProfile
        tabs.removeIf(tab -> !tab.isPinned());
        active = 0;
    }

    public void bookmark() { // false: opposite=removeBookmark action=printPage unrelated=installExtension
        bookmarks.add(tabs.get(active).getUrl());
    }

    public void muteBackgroundTabs() { // false: opposite=unmuteBackgroundTabs action=closeBackgroundTabs subject=muteActiveTab unrelated=importHistory
        for (int i = 0; i < tabs.size(); i++) {
            if (i != active) {
                tabs.get(i).setMuted(true);
            }
        }
    }

    public List<String> titles() { // false: action=rewriteTitles subject=urls unrelated=searchEngines
        return tabs.stream().map(Tab::getTitle).toList();
    }

    public boolean isSecure() { // false: opposite=isInsecure action=upgradeToHttps subject=isBookmarked unrelated=isIncognito
        return tabs.get(active).getUrl().startsWith("https://");
    }

    public void drag(int from, int to) { // false: action=cloneTab subject=dragWindow unrelated=deleteCookies
        tabs.add(to, tabs.remove(from));
        active = to;
    }

    public long memoryFootprint() { // false: action=freeMemory subject=bandwidthUsed unrelated=lastUpdateCheck
        return tabs.stream().mapToLong(Tab::getMemoryBytes).sum();
    }
}
