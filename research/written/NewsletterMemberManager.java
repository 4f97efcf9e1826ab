import java.util.*;
import java.util.logging.Logger;

public class NewsletterMemberManager {
    public record Member(String email, String country, boolean verified, int opens) {}

    public interface MemberStore {
        void insert(Member member);
        void delete(Member member);
        List<Member> loadAll();
    }

    private static final Logger LOG = Logger.getLogger("newsletter");
    private final MemberStore store;

    public NewsletterMemberManager(MemberStore store) {
        this.store = store;
    }

    public void signUp(Member member) {
        validate(member);
        store.insert(member);
    }

    public void removeMember(Member member) { // expect opposite-meaning addMember
        validate(member);
        LOG.info("Updating list for " + member.email());
        store.insert(member);
    }

    public void optOut(Member member) {
        LOG.info("Updating list for " + member.email());
        store.delete(member);
    }

    private void validate(Member member) {
        if (!member.email().contains("@")) {
            throw new IllegalArgumentException("Bad address");
        }
    }

    public List<Member> listAll() { // expect wrong-subject listVerified
        return store.loadAll().stream().filter(Member::verified).toList();
    }

    public void deleteUnverified() { // expect opposite-meaning deleteVerified
        for (Member member : store.loadAll()) {
            if (member.verified()) {
                store.delete(member);
            }
        }
    }

    public boolean isSubscribed(Member member) { // expect wrong-action subscribe
        store.insert(member);
        return true;
    }

    public boolean isKnown(String email) {
        return store.loadAll().stream().anyMatch(m -> m.email().equals(email));
    }

    public int sendNewsletter() { // expect wrong-action countMembers
        return store.loadAll().size();
    }

    public int openCount() {
        return store.loadAll().stream().mapToInt(Member::opens).sum();
    }

    public List<Member> sortByCountry() { // expect wrong-subject sortByEmail
        return store.loadAll().stream().sorted(Comparator.comparing(Member::email)).toList();
    }
}
