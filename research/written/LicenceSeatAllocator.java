import java.util.*;

public class LicenceSeatAllocator {
    interface Relation<A, B> {
        void add(A left, B right);
        void remove(A left, B right);
        boolean contains(A left, B right);
        List<B> list(A left);
        void clear(A left);
    }

    private Relation<Long, String> seats;
    private Relation<Long, String> owners;
    private final List<String> auditEntries = new ArrayList<>();

    public void grantSeat(long licence, String user) { // expect opposite-meaning revokeSeat
        seats.remove(licence, user);
        auditEntries.add(licence + ":" + user);
    }

    public void releaseSeat(long licence, String user) {
        seats.remove(licence, user);
        auditEntries.add(licence + ":" + user);
    }

    public void revokeOwner(long licence, String user) { // expect opposite-meaning addOwner
        Objects.requireNonNull(user);
        owners.add(licence, user);
    }

    public void reassignSeat(long licence, String from, String to) {
        seats.remove(licence, from);
        seats.add(licence, to);
    }

    public List<String> listOwners(long licence) { // expect wrong-subject listSeats
        return seats.list(licence);
    }

    public boolean isOwner(long licence, String user) {
        return owners.contains(licence, user);
    }

    public boolean hasSeat(long licence, String user) { // expect wrong-action removeSeat
        boolean held = seats.contains(licence, user);
        seats.remove(licence, user);
        return held;
    }

    public int remainingSeats(long licence, int limit) {
        return limit - seats.list(licence).size();
    }

    public int countOwners(long licence) { // expect wrong-action clearOwners
        int count = owners.list(licence).size();
        owners.clear(licence);
        return count;
    }

    public void setOwners(long licence, List<String> users) {
        owners.clear(licence);
        users.forEach(user -> owners.add(licence, user));
    }

    public List<String> isInUse(long licence) { // expect wrong-action getSeatHolders
        return List.copyOf(seats.list(licence));
    }

    public void expire(long licence) {
        seats.clear(licence);
    }

    public String getAllAuditEntries() { // expect wrong-subject getLastAuditEntry
        return auditEntries.get(auditEntries.size() - 1);
    }

    public boolean isOrphaned(long licence) {
        return owners.list(licence).isEmpty();
    }
}
