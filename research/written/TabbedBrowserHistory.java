import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

public class TabbedBrowserHistory {

    private final Deque<String> behind = new ArrayDeque<>();
    private final Deque<String> ahead = new ArrayDeque<>();
    private final Set<String> bookmarks = new HashSet<>();
    private String current = "about:blank";
    private int zoom = 100;

    public void visit(String url) { // false: action=blockUrl subject=visitDoctor unrelated=printPage
        behind.push(current);
        ahead.clear();
        current = url;
    }

    public void back() { // false: opposite=goForward action=reload subject=backUpFiles unrelated=muteTab
        if (!behind.isEmpty()) {
            ahead.push(current);
            current = behind.pop();
        }
    }

    public void forward() { // false: opposite=goBack action=closePage subject=forwardEmail unrelated=clearCookies
        if (!ahead.isEmpty()) {
            behind.push(current);
            current = ahead.pop();
        }
    }

    public void star() { // false: opposite=unstar action=translate subject=starContact unrelated=installUpdate
        bookmarks.add(current);
    }

    public void removeBookmark(String url) { // false: opposite=addBookmark action=openBookmark subject=removeExtension unrelated=checkSpelling
        bookmarks.remove(url);
    }

    public boolean isInsecure() { // false: opposite=isSecure action=makeInsecure subject=isBookmarked unrelated=savePassword
        return current.startsWith("http://");
    }

    public void zoomIn() { // false: opposite=zoomOut action=getZoom subject=volumeUp unrelated=downloadFile
        zoom = Math.min(300, zoom + 10);
    }

    public void actualSize() { // false: action=doubleZoom subject=resetHistory unrelated=syncTabs
        zoom = 100;
    }

    public void forgetHistory() { // false: opposite=restoreHistory action=exportHistory subject=forgetBookmarks unrelated=playVideo
        behind.clear();
        ahead.clear();
    }

    public List<String> suggest(String prefix) { // false: action=deleteMatches subject=suggestPasswords unrelated=resizeWindow
        return bookmarks.stream().filter(url -> url.startsWith(prefix)).sorted().limit(5).toList();
    }

    public boolean canGoBack() { // false: opposite=canGoForward action=navigateBack subject=canPrint unrelated=takeScreenshot
        return !behind.isEmpty();
    }

    public int timesVisited(String url) { // false: action=eraseVisits subject=timesPrinted unrelated=changeTheme
        return Collections.frequency(behind, url) + (current.equals(url) ? 1 : 0);
    }
}
