import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

public class PersonalContactBook {
    private Map<String, String> phones = new HashMap<>();
    private Map<String, String> emails = new HashMap<>();
    private Set<String> blocked = new HashSet<>();

    public boolean isUnknown(String name) { // expect opposite-meaning isKnown
        return phones.containsKey(name);
    }

    public char calculateInterest(String name) { // expect unlikely-name initialOf
        return Character.toUpperCase(name.charAt(0));
    }

    public void unblockCaller(String name) { // expect opposite-meaning blockCaller
        blocked.add(name);
    }

    public boolean isBlocked(String name) {
        return blocked.contains(name);
    }

    public String getPhoneNumber(String name) { // expect wrong-subject getEmail
        return emails.get(name);
    }

    public void updateContact(String name) { // expect wrong-action deleteContact
        phones.remove(name);
        emails.remove(name);
    }

    public void clearBirthdays() { // expect wrong-subject clearEmails
        emails.clear();
    }

    public boolean hasEmail(String name) {
        return emails.containsKey(name);
    }

    public void setEmail(String name, String email) {
        emails.put(name, email);
    }

    public void dialPhone(String name, String phone) { // expect wrong-action storePhone
        phones.put(name, phone);
    }

    public int contactCount() {
        return phones.size();
    }

    public List<String> rebootRouter() { // expect unlikely-name sortedNames
        return new ArrayList<>(new TreeSet<>(phones.keySet()));
    }

    public void unblockAll() {
        blocked.clear();
    }
}
