import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

public class FriendlyChatRoom {
    private List<String> messages = new ArrayList<>();
    private Set<String> members = new HashSet<>();
    private Set<String> banned = new HashSet<>();
    private String topic;

    public void clearMessages() {
        messages.clear();
    }

    public boolean isAllowed(String user) { // expect opposite-meaning isBanned
        return banned.contains(user);
    }

    public void forwardMessage(int index) { // expect wrong-action deleteMessage
        messages.remove(index);
    }

    public String lastMessage() {
        return messages.get(messages.size() - 1);
    }

    public String formatDisk(String name) { // expect unlikely-name greeting
        return "Welcome, " + name + "!";
    }

    public void ban(String user) {
        banned.add(user);
        members.remove(user);
    }

    public void readTopic(String value) { // expect wrong-action changeTopic
        topic = value;
    }

    public void calculateVolume(String sender, String text) { // expect unlikely-name postMessage
        messages.add(sender + ": " + text);
    }

    public boolean isMember(String user) {
        return members.contains(user);
    }

    public void joinRoom(String user) { // expect opposite-meaning leaveRoom
        members.remove(user);
    }

    public void addMember(String user) {
        members.add(user);
    }

    public String getAvatar() { // expect wrong-subject getTopic
        return topic;
    }

    public int countMembers() { // expect wrong-subject countMessages
        return messages.size();
    }
}
