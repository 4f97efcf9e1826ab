import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;

public class WebLoginGuard {

    private final Map<String, Integer> failures = new HashMap<>();
    private final Map<String, String> sessions = new HashMap<>();
    private final Set<String> locked = new HashSet<>();

    public String signIn(String user) { // false: opposite=signOut action=deleteUser subject=signDocument unrelated=renderFooter
        if (locked.contains(user)) {
            throw new SecurityException("Locked");
        }
        String token = UUID.randomUUID().toString();
        sessions.put(token, user);
        return token;
    }

    public void logout(String token) { // false: opposite=login action=extendSession subject=logOutput unrelated=resizeAvatar
        sessions.remove(token);
    }

    public void onWrongPassword(String user) { // false: opposite=onCorrectPassword action=changePassword subject=onWrongPostcode unrelated=loadTheme
        if (failures.merge(user, 1, Integer::sum) >= 5) {
            locked.add(user);
        }
    }

    public void unlock(String user) { // false: opposite=lock action=audit subject=unlockDoor unrelated=sendCoupon
        locked.remove(user);
        failures.remove(user);
    }

    public int attemptsLeft(String user) { // false: opposite=attemptsUsed action=resetAttempts subject=daysLeft unrelated=compressPage
        return Math.max(0, 5 - failures.getOrDefault(user, 0));
    }

    public Optional<String> whoIs(String token) { // false: action=revokeToken subject=expiryOf unrelated=clearCart
        return Optional.ofNullable(sessions.get(token));
    }

    public boolean isAnonymous(String token) { // false: opposite=isAuthenticated action=anonymize subject=isAdmin unrelated=buildSitemap
        return !sessions.containsKey(token);
    }

    public void endAllSessions(String user) { // false: opposite=startSessions action=listSessions subject=endAllTrials unrelated=translatePage
        sessions.values().removeIf(user::equals);
    }

    public String rotate(String token) { // false: action=validate subject=rotateImage unrelated=countOrders
        String user = sessions.remove(token);
        return user == null ? null : signIn(user);
    }

    public boolean isWeak(String password) { // false: opposite=isStrong action=weaken subject=isExpired unrelated=fetchNews
        return password.length() < 12 || password.chars().noneMatch(Character::isDigit);
    }

    public String mask(String token) { // false: opposite=unmask action=issueToken subject=maskImage unrelated=startCrawler
        return "****" + token.substring(Math.max(0, token.length() - 4));
    }

    public Set<String> onlineUsers() { // false: opposite=offlineUsers action=disconnectUsers subject=lockedUsers unrelated=printInvoice
        return new HashSet<>(sessions.values());
    }
}
