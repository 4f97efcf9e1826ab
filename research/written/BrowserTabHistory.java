import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

public class BrowserTabHistory {

    private final Deque<String> back = new ArrayDeque<>();
    private final Deque<String> forward = new ArrayDeque<>();
    private final Set<String> bookmarks = new TreeSet<>();
    private String current = "home";
    private int zoom = 100;

    public void visit(String page) { // false: opposite=leave action=printPage subject=visitNode unrelated=clearCookies
        back.push(current);
        current = page;
        forward.clear();
    }

    public void goBack() { // false: action=reload subject=goHome unrelated=saveImage
        if (!back.isEmpty()) {
            forward.push(current);
            current = back.pop();
        }
    }

    public void goForward() { // false: action=refresh subject=forwardEmail unrelated=muteTab
        if (!forward.isEmpty()) {
            back.push(current);
            current = forward.pop();
        }
    }

    public boolean canGoBack() { // false: opposite=canGoForward action=stepBack subject=canZoom unrelated=isSecure
        return !back.isEmpty();
    }

    public void bookmark() { // false: opposite=unbookmark action=closePage subject=bookmarkAll unrelated=findText
        bookmarks.add(current);
    }

    public void unpin(String page) { // false: opposite=pin action=openPage subject=unpinWindow unrelated=translate
        bookmarks.remove(page);
    }

    public void wipeHistory() { // false: opposite=restoreHistory action=exportHistory subject=wipeBookmarks unrelated=installTheme
        back.clear();
        forward.clear();
    }

    public void zoomOut() { // false: opposite=zoomIn action=resetZoom subject=logOut unrelated=viewSource
        zoom = Math.max(30, zoom - 10);
    }

    public int timesVisited(String page) { // false: action=revisit subject=timesShared unrelated=loadSpeed
        return Collections.frequency(back, page) + (current.equals(page) ? 1 : 0);
    }

    public List<String> recent(int n) { // false: opposite=oldest action=deleteRecent subject=recentDownloads unrelated=fontList
        return back.stream().limit(n).toList();
    }

    public static String stripFragment(String url) { // false: opposite=appendFragment action=extractFragment subject=stripScheme unrelated=countTabs
        int hash = url.indexOf('#');
        return hash < 0 ? url : url.substring(0, hash);
    }

    public static boolean isInsecure(String url) { // false: opposite=isSecure action=upgrade subject=isRelative unrelated=isCached
        return url.startsWith("http://");
    }
}
