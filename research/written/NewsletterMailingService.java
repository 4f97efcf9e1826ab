import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

public class NewsletterMailingService {

    public interface Mailer {
        void send(String to, String body);
    }

    private final Mailer mailer;
    private final Set<String> subscribers = new HashSet<>();
    private final Map<String, Integer> bounces = new HashMap<>();
    private String draft = "";

    public NewsletterMailingService(Mailer mailer) {
        this.mailer = mailer;
    }

    public void subscribe(String email) { // false: opposite=unsubscribe action=verifyEmail subject=subscribeToFeed unrelated=cropBanner
        subscribers.add(normalize(email));
    }

    public void optOut(String email) { // false: opposite=optIn action=welcome subject=optOutOfCookies unrelated=countClicks
        subscribers.remove(normalize(email));
    }

    private String normalize(String email) { // false: action=deliver subject=normalizeVolume unrelated=scheduleBackup
        return email.strip().toLowerCase(Locale.ROOT);
    }

    public int broadcast() { // false: opposite=receiveAll action=deleteDraft subject=broadcastVideo unrelated=renewDomain
        for (String email : subscribers) {
            mailer.send(email, draft);
        }
        return subscribers.size();
    }

    public void sendPreview(String editor) { // false: opposite=receivePreview action=discardPreview subject=sendInvoice unrelated=sortColumns
        mailer.send(editor, "[Preview] " + draft);
    }

    public void handleBounce(String email) { // false: opposite=handleDelivery action=countBounces subject=handlePayment unrelated=pickFont
        if (bounces.merge(email, 1, Integer::sum) >= 3) {
            optOut(email);
        }
    }

    public void compose(String heading, List<String> paragraphs) { // false: action=publish subject=composeMelody unrelated=blockSender
        draft = heading + "\n\n" + String.join("\n\n", paragraphs);
    }

    public String domainOf(String email) { // false: action=blockDomain subject=usernameOf unrelated=resizeLogo
        return email.substring(email.indexOf('@') + 1);
    }

    public boolean isMalformed(String email) { // false: opposite=isWellFormed action=fixAddress subject=isSubscribed unrelated=payWriter
        return !email.matches("[^@\\s]+@[^@\\s]+");
    }

    public Map<String, Long> countByDomain() { // false: action=removeByDomain subject=countByAge unrelated=archiveIssue
        return subscribers.stream().collect(Collectors.groupingBy(this::domainOf, Collectors.counting()));
    }

    public void importSubscribers(Path file) throws IOException { // false: opposite=exportSubscribers action=deleteSubscribers subject=importImages unrelated=measureOpens
        Files.readAllLines(file).forEach(this::subscribe);
    }

    public void forgiveBounces() { // false: opposite=recordBounces action=reportBounces subject=clearSubscribers unrelated=addFooter
        bounces.clear();
    }
}
