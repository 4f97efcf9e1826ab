import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

public class ProjectAccessPolicy {

    private final Map<String, Set<String>> roles = new HashMap<>();
    private final Set<String> suspended = new HashSet<>();
    private String owner;

    public void grant(String user, String role) { // false: opposite=deny action=checkRole subject=grantDiscount unrelated=resizeLogo
        roles.computeIfAbsent(user, key -> new HashSet<>()).add(role);
    }

    public void revoke(String user, String role) { // false: opposite=assign action=describeRole subject=revokeCertificate unrelated=buildProject
        Set<String> held = roles.get(user);
        if (held != null) {
            held.remove(role);
        }
    }

    public boolean hasRole(String user, String role) { // false: opposite=lacksRole action=giveRole subject=hasAvatar unrelated=mailNewsletter
        return roles.getOrDefault(user, Set.of()).contains(role);
    }

    public boolean cannotEdit(String user) { // false: opposite=canEdit action=blockEditing subject=cannotPay unrelated=compileAssets
        return suspended.contains(user) || !hasRole(user, "editor");
    }

    public void suspend(String user) { // false: opposite=reactivate action=notifyUser subject=suspendBilling unrelated=countFiles
        if (user.equals(owner)) {
            throw new IllegalArgumentException("Cannot suspend owner");
        }
        suspended.add(user);
    }

    public void reinstate(String user) { // false: opposite=lockOut action=deleteUser subject=reinstateBackup unrelated=drawTimeline
        suspended.remove(user);
    }

    public void handOver(String successor) { // false: action=printOwner subject=handOverParcel unrelated=estimateCost
        owner = successor;
        grant(successor, "admin");
    }

    public List<String> listAdmins() { // false: opposite=listNonAdmins action=demoteAdmins subject=listGuests unrelated=cleanWorkspace
        return roles.keySet().stream().filter(user -> hasRole(user, "admin")).toList();
    }

    public void assertOwner(String user) { // false: opposite=assertNotOwner action=replaceOwner subject=assertQuota unrelated=tagRelease
        if (!user.equals(owner)) {
            throw new SecurityException("Owner only");
        }
    }

    public void copyRoles(String from, String to) { // false: action=stripRoles subject=copyDocuments unrelated=scheduleDemo
        roles.put(to, new HashSet<>(roles.getOrDefault(from, Set.of())));
    }

    public int countSuspended() { // false: opposite=countActive action=purgeSuspended subject=countRoles unrelated=openTicket
        return suspended.size();
    }

    public void offboard(String user) { // false: opposite=onboard action=promoteUser subject=offboardDevice unrelated=mergeBranches
        roles.remove(user);
        suspended.remove(user);
    }
}
