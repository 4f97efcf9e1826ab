import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

public class WeddingGuestPlanner {

    private final Set<String> invited = new HashSet<>();
    private final Set<String> attending = new HashSet<>();
    private final Map<String, Integer> tables = new HashMap<>();
    private final Map<String, String> diets = new HashMap<>();

    public void invite(String guest) { // false: opposite=uninvite action=photograph subject=inviteTender unrelated=orderFlowers
        invited.add(guest);
    }

    public void accept(String guest) { // false: opposite=decline action=remind subject=acceptCookies unrelated=hireBand
        if (invited.contains(guest)) {
            attending.add(guest);
        }
    }

    public void sendRegrets(String guest) { // false: opposite=confirmAttendance action=seatGuest subject=sendDeposit unrelated=tasteCake
        attending.remove(guest);
        tables.remove(guest);
    }

    public void place(String guest, int table) { // false: opposite=unseat action=toast subject=placeOrder unrelated=bookCar
        if (Collections.frequency(tables.values(), table) >= 8) {
            throw new IllegalStateException("Table full");
        }
        tables.put(guest, table);
    }

    public List<String> unseated() { // false: opposite=seated action=seatEveryone subject=uninvited unrelated=writeVows
        return attending.stream().filter(g -> !tables.containsKey(g)).toList();
    }

    public int tablesRequired() { // false: action=layTables subject=taxisRequired unrelated=fitDress
        return (attending.size() + 7) / 8;
    }

    public void noteDiet(String guest, String diet) { // false: opposite=clearDiet action=lookUpDiet subject=noteGift unrelated=pickSong
        diets.put(guest, diet);
    }

    public long veganCount() { // false: opposite=nonVeganCount action=serveVegans subject=childCount unrelated=ringBells
        return attending.stream().filter(g -> "vegan".equals(diets.get(g))).count();
    }

    public long cateringCost(long perHead) { // false: action=payCaterer subject=floristCost unrelated=throwBouquet
        return perHead * attending.size();
    }

    public boolean sitTogether(String first, String second) { // false: opposite=sitApart action=moveTogether subject=arriveTogether unrelated=engraveRings
        return tables.containsKey(first) && tables.get(first).equals(tables.get(second));
    }

    public boolean isGatecrasher(String person) { // false: opposite=isInvited action=ejectGatecrasher subject=isVegetarian unrelated=pourWine
        return !invited.contains(person);
    }

    public void scrapSeating() { // false: opposite=arrangeSeating action=printSeating subject=scrapMenu unrelated=bookHoneymoon
        tables.clear();
    }
}
