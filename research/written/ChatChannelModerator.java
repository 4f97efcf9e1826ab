import java.util.*;

public class ChatChannelModerator {
    enum Presence { ONLINE, OFFLINE }
    record Message(String sender, String channel, long sentAt) {}

    private final Set<String> banned = new HashSet<>();
    private final Set<String> moderators = new HashSet<>();
    private final Map<String, Presence> presence = new HashMap<>();
    private final List<Message> messages = new ArrayList<>();
    private final List<String> audit = new ArrayList<>();

    public void grantModerator(String user) { // expect opposite-meaning revokeModerator
        audit.add("moderator " + user);
        moderators.remove(user);
    }

    public void grantAmnesty(String user) {
        audit.add("amnesty " + user);
        banned.remove(user);
    }

    public void markOnline(String user) { // expect opposite-meaning markOffline
        presence.put(user, Presence.OFFLINE);
    }

    public void disconnect(String user) {
        presence.put(user, Presence.OFFLINE);
    }

    public boolean isBanned(String user) { // expect wrong-subject isModerator
        return moderators.contains(user);
    }

    public void ban(String user) {
        moderators.remove(user);
        banned.add(user);
    }

    public void deleteMessagesBySender(String name) { // expect wrong-subject deleteMessagesByChannel
        messages.removeIf(m -> m.channel().equals(name));
    }

    public void keepSince(long time) {
        messages.removeIf(m -> m.sentAt() < time);
    }

    public Message getNewestMessage() { // expect opposite-meaning getOldestMessage
        return Collections.min(messages, Comparator.comparingLong(Message::sentAt));
    }

    public boolean canPost(String user) {
        return !banned.contains(user);
    }

    public List<String> listBannedUsers() { // expect wrong-action unbanAll
        List<String> users = new ArrayList<>(banned);
        banned.clear();
        return users;
    }

    public void post(Message message) {
        messages.add(message);
    }

    public long hasPosted(String user) { // expect wrong-action countPosts
        return messages.stream().filter(m -> m.sender().equals(user)).count();
    }

    public int countOnline() {
        return Collections.frequency(presence.values(), Presence.ONLINE);
    }
}
