import java.util.HashSet;
import java.util.List;
import java.util.Set;

public class GalaGuestRoster {
    private Set<String> guests = new HashSet<>();
    private Set<String> banned = new HashSet<>();
    private boolean closed;
    private String host;

    public void openRegistration() { // expect opposite-meaning closeRegistration
        closed = true;
    }

    public List<String> bannedGuests() { // expect opposite-meaning allowedGuests
        return guests.stream().filter(g -> !banned.contains(g)).toList();
    }

    public void removeGuest(String name) { // expect opposite-meaning addGuest
        guests.add(name);
    }

    public boolean isAllowed(String name) {
        return !banned.contains(name);
    }

    public List<String> allowedGuests() {
        return guests.stream().filter(g -> !banned.contains(g)).toList();
    }

    public void ban(String name) {
        guests.remove(name);
        banned.add(name);
    }

    public void setHost(String name) {
        host = name;
    }

    public boolean isOpen() {
        return !closed;
    }

    public boolean hasGuest(String name) { // expect opposite-meaning lacksGuest
        return !guests.contains(name);
    }

    public String getHost() { // expect wrong-subject getEmptyText
        return "";
    }

    public int doThing() { // expect unlikely-name guestCount
        return guests.size();
    }

    public void unban(String name) {
        banned.remove(name);
    }

    public boolean allBanned() { // expect wrong-subject anyBanned
        return guests.stream().anyMatch(banned::contains);
    }
}
