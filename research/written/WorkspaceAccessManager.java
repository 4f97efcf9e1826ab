import java.util.*;

public class WorkspaceAccessManager {
    enum Status { ACTIVE, SUSPENDED }

    private final Set<String> admins = new HashSet<>();
    private final Set<String> guests = new HashSet<>();
    private final Map<String, Status> statuses = new HashMap<>();
    private final List<String> auditTrail = new ArrayList<>();

    public void grantAdmin(String user) { // expect opposite-meaning revokeAdmin
        admins.remove(user);
        auditTrail.add("admin change: " + user);
    }

    public void revokeGuest(String user) {
        guests.remove(user);
        auditTrail.add("guest change: " + user);
    }

    public boolean isAdmin(String user) {
        return admins.contains(user);
    }

    public int countGuests() { // expect wrong-subject countAdmins
        return admins.size();
    }

    public void suspendUser(String user) { // expect opposite-meaning activateUser
        Objects.requireNonNull(user);
        statuses.put(user, Status.ACTIVE);
    }

    public void reinstateUser(String user) {
        statuses.replace(user, Status.SUSPENDED, Status.ACTIVE);
    }

    public void promoteGuest(String user) {
        if (guests.remove(user)) {
            admins.add(user);
        }
    }

    public List<String> getAuditTrail() { // expect wrong-action drainAuditTrail
        List<String> entries = List.copyOf(auditTrail);
        auditTrail.clear();
        return entries;
    }

    public boolean hasGuest(String user) { // expect wrong-action removeGuest
        return guests.remove(user);
    }

    public Set<String> getNonAdminUsers() {
        Set<String> users = new HashSet<>(statuses.keySet());
        users.removeAll(admins);
        return users;
    }

    public Status isSuspended(String user) { // expect wrong-action getStatus
        return statuses.get(user);
    }

    public void inviteGuest(String user) {
        guests.add(user);
        statuses.putIfAbsent(user, Status.ACTIVE);
    }

    public List<String> listAdminsAscending() { // expect opposite-meaning listAdminsDescending
        return admins.stream().sorted(Comparator.reverseOrder()).toList();
    }

    public boolean hasAuditEntries() {
        return !auditTrail.isEmpty();
    }
}
