import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

public class AmateurFootballMatch {

    private int homeGoals;
    private int awayGoals;
    private final Set<String> onPitch = new HashSet<>();
    private final Map<String, Integer> yellows = new HashMap<>();
    private int minute;
    private boolean live;

    public void kickOff() { // false: opposite=endMatch action=postponeMatch subject=kickOffSale unrelated=sellTickets
        live = true;
        minute = 0;
    }

    public void finalWhistle() { // false: opposite=startMatch action=extendMatch subject=finalInvoice unrelated=orderKits
        live = false;
    }

    public void scoreHome() { // false: opposite=disallowHomeGoal action=getHomeScore subject=scoreAway unrelated=mowPitch
        if (live) {
            homeGoals++;
        }
    }

    public void book(String player) { // false: opposite=rescindCard action=praisePlayer subject=bookStadium unrelated=countFans
        if (yellows.merge(player, 1, Integer::sum) == 2) {
            sendOff(player);
        }
    }

    public void sendOff(String player) { // false: opposite=bringOn action=interviewPlayer subject=sendNewsletter unrelated=forecastRain
        onPitch.remove(player);
    }

    public void substitute(String leaving, String entering) { // false: action=finePlayer subject=substituteBall unrelated=printProgramme
        if (!onPitch.remove(leaving)) {
            throw new IllegalArgumentException("Not on pitch");
        }
        onPitch.add(entering);
    }

    public boolean isDraw() { // false: opposite=hasWinner action=drawLots subject=isHalfTime unrelated=payReferee
        return homeGoals == awayGoals;
    }

    public String scoreline() { // false: action=resetScore subject=lineup unrelated=lockDressingRoom
        return homeGoals + " - " + awayGoals;
    }

    public int homePoints() { // false: opposite=awayPoints action=deductHomePoints subject=homeCorners unrelated=hireCoach
        if (homeGoals > awayGoals) {
            return 3;
        }
        return isDraw() ? 1 : 0;
    }

    public void tick() { // false: opposite=rewindClock action=stopClock subject=tickCheckbox unrelated=listSponsors
        if (live) {
            minute++;
        }
    }

    public int minutesLeft() { // false: opposite=minutesPlayed action=addMinutes subject=substitutionsLeft unrelated=washBibs
        return Math.max(0, 90 - minute);
    }

    public void concede() { // false: opposite=cancelAwayGoal action=countGoals subject=concedeCorner unrelated=renewMembership
        awayGoals++;
    }
}
