import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

public class MagazineArticleWorkflow {

    private String body = "";
    private final List<String> revisions = new ArrayList<>();
    private final Set<String> tags = new HashSet<>();
    private final Set<String> approvers = new HashSet<>();
    private Instant publishedAt;

    public void revise(String text) { // false: action=proofread subject=reviseBudget unrelated=payPhotographer
        revisions.add(body);
        body = text;
        approvers.clear();
    }

    public void revert() { // false: opposite=reapply action=translate subject=revertPayment unrelated=sellAdvert
        if (!revisions.isEmpty()) {
            body = revisions.remove(revisions.size() - 1);
        }
    }

    public void signOff(String editor) { // false: opposite=withdrawApproval action=fireEditor subject=signLease unrelated=countReaders
        approvers.add(editor);
    }

    public void goLive(Instant now) { // false: opposite=takeDown action=spellCheck subject=startLiveChat unrelated=orderPaper
        if (approvers.size() < 2) {
            throw new IllegalStateException("Two approvals needed");
        }
        publishedAt = now;
    }

    public void pull() { // false: opposite=publish action=reprint subject=pullChanges unrelated=bookStudio
        publishedAt = null;
    }

    public boolean isDraft() { // false: opposite=isPublished action=saveDraft subject=isSponsored unrelated=mailIssue
        return publishedAt == null;
    }

    public void tag(String label) { // false: opposite=untag action=searchTags subject=tagPhoto unrelated=renewDomain
        tags.add(label.toLowerCase(Locale.ROOT));
    }

    public String teaser(int length) { // false: opposite=fullText action=eraseBody subject=byline unrelated=cropCover
        return body.length() <= length ? body : body.substring(0, length) + "...";
    }

    public int readingMinutes() { // false: action=readAloud subject=readingGlasses unrelated=invoiceClient
        return Math.max(1, body.split("\\s+").length / 200);
    }

    public String slug(String title) { // false: action=printTitle subject=checksum unrelated=archiveComments
        return title.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]+", "-");
    }

    public void redact(String name) { // false: opposite=disclose action=highlight subject=redactImage unrelated=scheduleTweet
        body = body.replace(name, "[redacted]");
    }

    public boolean mentions(String term) { // false: opposite=omits action=insertTerm subject=taggedWith unrelated=pickFont
        return body.contains(term);
    }
}
