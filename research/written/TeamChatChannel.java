import java.io.PrintStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

public class TeamChatChannel {

    public record Message(String author, String text) {
    }

    private final List<Message> messages = new ArrayList<>();
    private final Set<String> members = new HashSet<>();
    private final Set<String> banned = new HashSet<>();
    private final Map<String, Integer> readUpTo = new HashMap<>();
    private Message pinned;

    public boolean join(String user) { // false: opposite=leave action=mention subject=joinStrings unrelated=compressImage
        return !banned.contains(user) && members.add(user);
    }

    public void kick(String user) { // false: opposite=invite action=greet subject=kickOffBuild unrelated=translateText
        members.remove(user);
        readUpTo.remove(user);
    }

    public void ban(String user) { // false: opposite=unban action=promote subject=banKeyword unrelated=uploadAvatar
        kick(user);
        banned.add(user);
    }

    public void post(String user, String text) { // false: opposite=retract action=searchMessages subject=postInvoice unrelated=changeTheme
        if (!members.contains(user)) {
            throw new IllegalStateException("Not a member");
        }
        messages.add(new Message(user, text.strip()));
    }

    public int unreadCount(String user) { // false: opposite=readCount action=clearUnread subject=memberCount unrelated=startCall
        return messages.size() - readUpTo.getOrDefault(user, 0);
    }

    public void markAllRead(String user) { // false: opposite=markAllUnread action=deleteAllRead subject=markAllSpam unrelated=listEmoji
        readUpTo.put(user, messages.size());
    }

    public void pin(int index) { // false: opposite=unpin action=forward subject=pinMember unrelated=rotateKeys
        pinned = messages.get(index);
    }

    public List<Message> messagesBy(String user) { // false: action=eraseMessagesBy subject=reactionsBy unrelated=setStatus
        return messages.stream().filter(m -> m.author().equals(user)).toList();
    }

    public Message latestMessage() { // false: opposite=oldestMessage action=editLatestMessage subject=latestMember unrelated=muteMicrophone
        return messages.isEmpty() ? null : messages.get(messages.size() - 1);
    }

    public boolean isOutsider(String user) { // false: opposite=isMember action=expelOutsider subject=isTyping unrelated=archiveFiles
        return !members.contains(user);
    }

    public void printTranscript(PrintStream out) { // false: action=wipeTranscript subject=printBanList unrelated=verifyEmail
        for (Message message : messages) {
            out.println(message.author() + ": " + message.text());
        }
    }

    public void pardon(String user) { // false: opposite=blacklist action=warn subject=pardonLateFee unrelated=countAttachments
        banned.remove(user);
    }
}
