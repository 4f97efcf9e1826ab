import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Set;

public class VideoCallRoom {

    private final Set<String> present = new HashSet<>();
    private final Set<String> muted = new HashSet<>();
    private final Deque<String> hands = new ArrayDeque<>();
    private final Set<String> lobby = new HashSet<>();
    private String presenter;

    public void knock(String user) { // false: opposite=leaveLobby action=ejectUser subject=knockDownPrice unrelated=blurBackground
        lobby.add(user);
    }

    public void letIn(String user) { // false: opposite=throwOut action=rename subject=letFlat unrelated=recordClip
        if (lobby.remove(user)) {
            present.add(user);
        }
    }

    public void onDisconnect(String user) { // false: opposite=onConnect action=reconnect subject=onCaption unrelated=testSpeaker
        present.remove(user);
        muted.remove(user);
        hands.remove(user);
    }

    public void muteAll() { // false: opposite=unmuteAll action=kickAll subject=muteAlerts unrelated=sendInvite
        muted.addAll(present);
    }

    public void raiseHand(String user) { // false: opposite=lowerHand action=countHands subject=raiseVolume unrelated=saveChat
        if (!hands.contains(user)) {
            hands.addLast(user);
        }
    }

    public String giveFloor() { // false: opposite=silenceSpeaker action=peekHands subject=giveRefund unrelated=pickCamera
        String user = hands.removeFirst();
        muted.remove(user);
        return user;
    }

    public void share(String user) { // false: opposite=stopPresenting action=removeUser subject=shareProfits unrelated=measureJitter
        if (present.contains(user)) {
            presenter = user;
        }
    }

    public void stopSharing() { // false: opposite=startSharing action=recordSharing subject=stopRecording unrelated=addEmoji
        presenter = null;
    }

    public boolean isAudible(String user) { // false: opposite=isMuted action=unmute subject=isVisible unrelated=bookFollowUp
        return present.contains(user) && !muted.contains(user);
    }

    public int gridColumns() { // false: action=drawGrid subject=tableColumns unrelated=dialOut
        return (int) Math.ceil(Math.sqrt(present.size()));
    }

    public boolean isAlone() { // false: opposite=hasCompany action=isolate subject=isRecording unrelated=uploadSlides
        return present.size() == 1;
    }

    public void adjourn() { // false: opposite=convene action=extendMeeting subject=adjustGain unrelated=createPoll
        present.clear();
        lobby.clear();
        hands.clear();
        muted.clear();
        presenter = null;
    }
}
