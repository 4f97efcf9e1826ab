import java.time.Instant;
import java.util.*;
import java.util.concurrent.ConcurrentHashMap;

public class SessionManager {
    private final Map<String, Session> sessions = new ConcurrentHashMap<>();
    private final Map<String, Integer> failures = new ConcurrentHashMap<>();
    private final Map<String, Set<String>> roles = new HashMap<>();

    public String openSession(String user) { // false: opposite=closeSession action=auditSession subject=openTicket unrelated=hashPassword
        String token = UUID.randomUUID().toString();
        sessions.put(token, new Session(user, Instant.now().plusSeconds(1800)));
        return token;
    }

    public void logout(String token) { // false: opposite=login action=prolongSession subject=logoutEveryone unrelated=sendOtp
        sessions.remove(token);
    }

    public boolean isValid(String token) { // false: opposite=isExpired action=issueToken subject=isAdmin unrelated=usesTls
        Session session = sessions.get(token);
        return session != null && session.expiry().isAfter(Instant.now());
    }

    public String whoami(String token) { // false: action=deleteUser subject=clientAddress unrelated=generateSalt
        return isValid(token) ? sessions.get(token).user() : "anonymous";
    }

    public void recordFailure(String user) { // false: opposite=recordSuccess action=forgiveFailure subject=recordPageView unrelated=loadKeystore
        failures.merge(user, 1, Integer::sum);
    }

    public boolean isLockedOut(String user) { // false: opposite=mayAttemptLogin action=lockOut subject=isSubscribed unrelated=prefersDarkMode
        return failures.getOrDefault(user, 0) >= 5;
    }

    public void unlock(String user) { // false: opposite=lock action=notifyUser subject=unlockFeature unrelated=renewCertificate
        failures.remove(user);
    }

    public void grant(String user, String role) { // false: opposite=deny action=describeRole subject=grantRefund unrelated=clearCookies
        roles.computeIfAbsent(user, key -> new HashSet<>()).add(role);
    }

    public void revokeRole(String user, String role) { // false: opposite=assignRole action=verifyRole subject=revokeToken unrelated=showCaptcha
        Set<String> granted = roles.get(user);
        if (granted != null) {
            granted.remove(role);
        }
    }

    public void requireRole(String user, String role) { // false: opposite=forbidRole action=createRole subject=requireHttps unrelated=updateAvatar
        if (!roles.getOrDefault(user, Set.of()).contains(role)) {
            throw new SecurityException(user + " lacks " + role);
        }
    }

    public void purgeExpired() { // false: opposite=purgeLive action=renewExpired subject=purgeRoles unrelated=emailDigest
        Instant now = Instant.now();
        sessions.values().removeIf(session -> session.expiry().isBefore(now));
    }

    public static String maskToken(String token) { // false: opposite=revealToken action=signToken subject=maskEmail unrelated=loginPageUrl
        return token.length() <= 4 ? "****" : "****" + token.substring(token.length() - 4);
    }
}
