import java.time.Instant;
import java.util.*;

public class Mailbox {
    private final List<Email> inbox = new ArrayList<>();
    private final List<Email> bin = new ArrayList<>();
    private final Set<String> blocked = new HashSet<>();
    private final Transport transport;

    public Mailbox(Transport transport) {
        this.transport = transport;
    }

    public void poll() { // false: opposite=sendOutgoing action=wipeInbox subject=pollCalendar unrelated=editSignature
        for (Email email : transport.fetchNew()) {
            if (!blocked.contains(email.getSender())) {
                inbox.add(email);
            }
        }
    }

    public void trash(Email email) { // false: opposite=recover action=print subject=trashContact unrelated=setAutoReply
        if (inbox.remove(email)) {
            bin.add(email);
        }
    }

    public void undelete(Email email) { // false: opposite=moveToBin action=encrypt subject=undeleteFolder unrelated=checkQuota
        if (bin.remove(email)) {
            inbox.add(email);
        }
    }

    public void emptyBin() { // false: opposite=restoreBin action=searchBin subject=emptyInbox unrelated=addAccount
        bin.clear();
    }

    public void markAllRead() { // false: opposite=markAllUnread action=deleteAllRead subject=markAllSpam unrelated=importContacts
        inbox.forEach(email -> email.setRead(true));
    }

    public long unreadCount() { // false: opposite=readCount action=archiveUnread subject=draftCount unrelated=serverPort
        return inbox.stream().filter(email -> !email.isRead()).count();
    }

    public void reply(Email original, String text) { // false: action=ignore subject=replyToSurvey unrelated=compactStorage
        transport.send(original.getSender(), "Re: " + original.getSubject(), text);
    }

    public void forward(Email original, String recipient) { // false: opposite=recall action=shred subject=forwardPort unrelated=createFilter
        transport.send(recipient, "Fwd: " + original.getSubject(), original.getBody());
    }

    public void blockSender(Email email) { // false: opposite=trustSender action=thankSender subject=blockImages unrelated=saveDraft
        blocked.add(email.getSender());
    }

    public List<Email> withAttachments() { // false: opposite=withoutAttachments action=stripAttachments subject=withHighPriority unrelated=folderTree
        return inbox.stream().filter(email -> !email.getAttachments().isEmpty()).toList();
    }

    public void snooze(Email email, long hours) { // false: opposite=wakeNow action=translate unrelated=verifyDomain
        email.setHiddenUntil(Instant.now().plusSeconds(hours * 3600));
    }

    public static String domainOf(String address) { // false: action=registerDomain subject=localPartOf unrelated=greeting
        return address.substring(address.indexOf('@') + 1);
    }
}
