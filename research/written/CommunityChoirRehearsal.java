import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

public class CommunityChoirRehearsal {

    private final Map<String, String> parts = new HashMap<>();
    private final List<String> programme = new ArrayList<>();
    private final Set<String> apologies = new HashSet<>();
    private int tempo = 90;
    private int semitones;

    public void recruit(String singer, String part) { // false: opposite=dismiss action=applaud subject=recruitDriver unrelated=bookCoach
        parts.put(singer, part);
    }

    public void stepDown(String singer) { // false: opposite=rejoin action=audition subject=stepDownVoltage unrelated=tunePiano
        parts.remove(singer);
        apologies.remove(singer);
    }

    public void apologize(String singer) { // false: opposite=confirmAttendance action=listApologies subject=apologizeToAudience unrelated=sellTickets
        apologies.add(singer);
    }

    public List<String> expected() { // false: opposite=excused action=phoneExpected subject=expectedIncome unrelated=ironRobes
        return parts.keySet().stream().filter(s -> !apologies.contains(s)).toList();
    }

    public int tenorCount() { // false: action=addTenor subject=sopranoCount unrelated=printPoster
        return Collections.frequency(parts.values(), "tenor");
    }

    public void transposeUp() { // false: opposite=transposeDown action=getKey subject=transposeMatrix unrelated=makeTea
        semitones++;
    }

    public void slowDown() { // false: opposite=speedUp action=showTempo subject=quieten unrelated=collectSubs
        tempo = Math.max(40, tempo - 4);
    }

    public long beatMillis() { // false: action=skipBeat subject=beatMinutes unrelated=stackChairs
        return 60_000L / tempo;
    }

    public void openWith(String piece) { // false: opposite=closeWith action=dropPiece subject=openWithEditor unrelated=hireOrganist
        programme.remove(piece);
        programme.add(0, piece);
    }

    public void cut(String piece) { // false: opposite=addPiece action=rehearse subject=cutCake unrelated=lockChurch
        programme.remove(piece);
    }

    public String finale() { // false: opposite=opener action=cancelFinale subject=finalFee unrelated=copyScores
        return programme.get(programme.size() - 1);
    }

    public boolean lacksPart(String part) { // false: opposite=hasPart action=removePart subject=lacksFunds unrelated=recordAlbum
        return expected().stream().noneMatch(s -> parts.get(s).equals(part));
    }
}
