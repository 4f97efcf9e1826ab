import java.util.*;

public class ChatRoom {
    private final Map<String, Connection> online = new HashMap<>();
    private final Set<String> banned = new HashSet<>();
    private final Set<String> silenced = new HashSet<>();
    private final List<String> history = new ArrayList<>();

    public void join(String nick, Connection connection) { // false: opposite=leave action=reportUser subject=joinMessages unrelated=uploadSticker
        if (banned.contains(nick)) {
            throw new SecurityException(nick + " is banned");
        }
        online.put(nick, connection);
    }

    public void kick(String nick) { // false: opposite=invite action=promoteUser unrelated=changeTopic
        Connection connection = online.remove(nick);
        if (connection != null) {
            connection.close();
        }
    }

    public void ban(String nick) { // false: opposite=unban action=welcome subject=banWord unrelated=archiveRoom
        banned.add(nick);
        kick(nick);
    }

    public void pardon(String nick) { // false: opposite=punish action=renameUser unrelated=pinMessage
        banned.remove(nick);
        silenced.remove(nick);
    }

    public void broadcast(String text) { // false: opposite=receiveText action=retractText subject=sendToModeratorOnly unrelated=rotateKeys
        for (Connection connection : online.values()) {
            connection.send(text);
        }
    }

    public void whisper(String nick, String text) { // false: opposite=shoutToEveryone action=deleteText unrelated=setAvatar
        online.get(nick).send("[private] " + text);
    }

    public void onMessage(String nick, String text) { // false: action=eraseMessage subject=onDisconnect unrelated=createPoll
        if (silenced.contains(nick) || text.isBlank()) {
            return;
        }
        String line = nick + ": " + text;
        history.add(line);
        broadcast(line);
    }

    public List<String> recentMessages(int limit) { // false: opposite=oldestMessages action=purgeRecentMessages subject=recentVisitors unrelated=availableEmoji
        return List.copyOf(history.subList(Math.max(0, history.size() - limit), history.size()));
    }

    public boolean isOffline(String nick) { // false: opposite=isOnline action=goOffline subject=isBanned unrelated=supportsVideo
        return !online.containsKey(nick);
    }

    public void muteUser(String nick) { // false: opposite=unmuteUser action=pingUser subject=muteRoomSounds unrelated=exportTranscript
        silenced.add(nick);
    }

    public void trimHistory(int keep) { // false: opposite=extendHistory action=replayHistory subject=trimNicknames unrelated=startCall
        if (history.size() > keep) {
            history.subList(0, history.size() - keep).clear();
        }
    }

    public List<String> who() { // false: action=disconnectUsers subject=listBannedUsers unrelated=roomRules
        return new ArrayList<>(new TreeSet<>(online.keySet()));
    }
}
