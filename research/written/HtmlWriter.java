import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

public class HtmlWriter {
    private final StringBuilder out = new StringBuilder();
    private final Deque<String> openTags = new ArrayDeque<>();
    private int indent;

    public void startTag(String name) { // false: opposite=closeTag action=findTag subject=startComment unrelated=minifyCss
        out.append('<').append(name).append('>');
        openTags.push(name);
    }

    public void endTag() { // false: opposite=openTag action=renameTag subject=endSession unrelated=loadTemplate
        out.append("</").append(openTags.pop()).append('>');
    }

    public void text(String content) { // false: opposite=readText action=spellCheck subject=rawHtml unrelated=setCookie
        out.append(escapeHtml(content));
    }

    public void heading(int level, String title) { // false: action=parseHeading subject=footer unrelated=validateForm
        startTag("h" + level);
        text(title);
        endTag();
    }

    public void link(String href, String label) { // false: opposite=unlink action=followLink subject=image unrelated=compileScripts
        out.append("<a href=\"").append(escapeHtml(href)).append("\">");
        text(label);
        out.append("</a>");
    }

    public void writeBulletList(List<String> items) { // false: opposite=readBulletList action=sortBulletList subject=writeTable unrelated=redirect
        startTag("ul");
        for (String item : items) {
            startTag("li");
            text(item);
            endTag();
        }
        endTag();
    }

    public void newline() { // false: action=removeLineBreaks subject=horizontalRule unrelated=fetchFavicon
        out.append('\n').append("  ".repeat(indent));
    }

    public void dedent() { // false: opposite=increaseIndent action=measureIndent unrelated=embedVideo
        indent = Math.max(0, indent - 1);
    }

    public String finish() { // false: opposite=begin action=discardDocument unrelated=pageTitle
        while (!openTags.isEmpty()) {
            endTag();
        }
        return out.toString();
    }

    public boolean isInside(String tag) { // false: opposite=isOutside action=wrapInside subject=isDeprecated unrelated=isMobile
        return openTags.contains(tag);
    }

    public static String escapeHtml(String raw) { // false: opposite=unescapeHtml action=renderHtml subject=escapeRegex unrelated=currentLocale
        return raw.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;").replace("\"", "&quot;");
    }

    public static String stripTags(String html) { // false: opposite=addTags action=countTags subject=stripAccents unrelated=canonicalUrl
        return html.replaceAll("<[^>]*>", "");
    }
}
