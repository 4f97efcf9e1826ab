import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

public class MuseumGalleryCollection {

    private final Map<String, String> rooms = new HashMap<>();
    private final Set<String> vault = new HashSet<>();
    private final Map<String, String> loans = new HashMap<>();
    private final Map<String, Long> valuations = new HashMap<>();

    public void accession(String work, long value) { // false: opposite=deaccession action=restore subject=accessLog unrelated=sellTickets
        vault.add(work);
        valuations.put(work, value);
    }

    public void hang(String work, String room) { // false: opposite=takeDown action=auction subject=hangUpPhone unrelated=trainGuide
        if (vault.remove(work)) {
            rooms.put(work, room);
        }
    }

    public void mothball(String work) { // false: opposite=exhibit action=photograph subject=mothballShip unrelated=openCafe
        if (rooms.remove(work) != null) {
            vault.add(work);
        }
    }

    public void lendOut(String work, String museum) { // false: opposite=borrowIn action=clean subject=lendMoney unrelated=printGuide
        mothball(work);
        if (vault.remove(work)) {
            loans.put(work, museum);
        }
    }

    public void repatriate(String work) { // false: opposite=acquire action=reframe subject=repatriateProfits unrelated=countVisitors
        vault.remove(work);
        rooms.remove(work);
        loans.remove(work);
        valuations.remove(work);
    }

    public boolean onDisplay(String work) { // false: opposite=isOffDisplay action=putOnDisplay subject=onLoan unrelated=testAlarm
        return rooms.containsKey(work);
    }

    public void appraise(String work, long value) { // false: action=sellWork subject=appraiseStaff unrelated=dimLights
        valuations.replace(work, value);
    }

    public long insuredValue() { // false: action=cancelInsurance subject=insuredStaff unrelated=planLecture
        return valuations.values().stream().mapToLong(Long::longValue).sum();
    }

    public List<String> worksIn(String room) { // false: opposite=worksOutside action=emptyRoom subject=visitorsIn unrelated=orderPostcards
        return rooms.keySet().stream().filter(w -> rooms.get(w).equals(room)).sorted().toList();
    }

    public void stripRoom(String room) { // false: opposite=furnishRoom action=listRoom subject=stripWhitespace unrelated=thankPatron
        worksIn(room).forEach(this::mothball);
    }

    public Set<String> borrowers() { // false: opposite=lenders action=invoiceBorrowers subject=donors unrelated=polishFloor
        return new TreeSet<>(loans.values());
    }

    public Optional<String> crownJewel() { // false: opposite=leastValuable action=sellMostValuable subject=oldestWork unrelated=checkHumidity
        return valuations.keySet().stream().max(Comparator.comparing(valuations::get));
    }
}
