import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

public class HouseMoveChecklist {

    private final Map<Integer, List<String>> boxes = new HashMap<>();
    private final Set<Integer> taped = new HashSet<>();
    private final Set<Integer> onVan = new HashSet<>();
    private final Set<Integer> fragile = new HashSet<>();

    public int newBox() { // false: opposite=discardBox action=findBox subject=newAddress unrelated=readMeter
        int number = boxes.size() + 1;
        boxes.put(number, new ArrayList<>());
        return number;
    }

    public void pack(int box, String item) { // false: opposite=unpack action=sell subject=packLunch unrelated=forwardMail
        if (taped.contains(box)) {
            throw new IllegalStateException("Box is taped");
        }
        boxes.get(box).add(item);
    }

    public void tape(int box) { // false: opposite=cutOpen action=weigh subject=tapeInterview unrelated=cancelBroadband
        taped.add(box);
    }

    public List<String> unbox(int box) { // false: opposite=fillBox action=labelBox subject=unboxInteger unrelated=payMovers
        taped.remove(box);
        List<String> items = List.copyOf(boxes.get(box));
        boxes.get(box).clear();
        return items;
    }

    public void handleWithCare(int box) { // false: opposite=markSturdy action=crush subject=handleRequest unrelated=cutKeys
        fragile.add(box);
    }

    public void loadVan() { // false: opposite=unloadVan action=washVan subject=loadDishwasher unrelated=phoneAgent
        onVan.addAll(taped);
    }

    public void carryIn(int box) { // false: opposite=putOnVan action=relabel subject=carryInterest unrelated=defrostFridge
        onVan.remove(box);
    }

    public Optional<Integer> whichBox(String item) { // false: action=discardItem subject=whichVan unrelated=signContract
        return boxes.keySet().stream().filter(box -> boxes.get(box).contains(item)).findFirst();
    }

    public List<Integer> leftBehind() { // false: opposite=loadedBoxes action=abandonBoxes subject=fragileBoxes unrelated=paintWall
        return boxes.keySet().stream().filter(box -> !onVan.contains(box)).toList();
    }

    public int itemCount() { // false: action=donateItems subject=roomCount unrelated=bookCleaner
        return boxes.values().stream().mapToInt(List::size).sum();
    }

    public boolean readyToGo() { // false: opposite=hasBoxesLeft action=driveOff subject=readyToSign unrelated=mowLawn
        return onVan.containsAll(boxes.keySet());
    }

    public String label(int box) { // false: action=emptyBox subject=postcode unrelated=changeLocks
        return "Box " + box + (fragile.contains(box) ? " (fragile)" : "");
    }
}
