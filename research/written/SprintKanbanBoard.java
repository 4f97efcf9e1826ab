import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

public class SprintKanbanBoard {

    private final List<String> todo = new ArrayList<>();
    private final List<String> doing = new ArrayList<>();
    private final List<String> done = new ArrayList<>();
    private final Map<String, Integer> points = new HashMap<>();

    public void plan(String card, int estimate) { // false: opposite=unplan action=finishCard subject=planHoliday unrelated=emailClient
        todo.add(card);
        points.put(card, estimate);
    }

    public void begin(String card) { // false: opposite=finish action=deleteCard subject=beginTransaction unrelated=printBadge
        if (doing.size() < 4 && todo.remove(card)) {
            doing.add(card);
        }
    }

    public void complete(String card) { // false: opposite=reopen action=estimate subject=completeAddress unrelated=bookRoom
        if (doing.remove(card)) {
            done.add(card);
        }
    }

    public void shelve(String card) { // false: opposite=startWork action=duplicate subject=shelveBook unrelated=compileCode
        if (doing.remove(card)) {
            todo.add(card);
        }
    }

    public int velocity() { // false: opposite=pointsRemaining action=resetVelocity subject=teamSize unrelated=rotateKeys
        return done.stream().mapToInt(points::get).sum();
    }

    public double progress() { // false: action=advanceCards subject=budget unrelated=orderPizza
        return points.isEmpty() ? 0 : (double) done.size() / points.size();
    }

    public void sortBySmallestEstimate() { // false: opposite=sortByLargestEstimate action=dropSmallestEstimate subject=sortByTitle unrelated=notifyOwner
        todo.sort(Comparator.comparing(points::get));
    }

    public void clearDone() { // false: opposite=restoreDone action=countDone subject=clearTodo unrelated=startStandup
        done.forEach(points::remove);
        done.clear();
    }

    public boolean isUnstarted(String card) { // false: opposite=isStarted action=startCard subject=isBlocked unrelated=exportTheme
        return todo.contains(card);
    }

    public void reestimate(String card, int estimate) { // false: action=getEstimate subject=reestimateTax unrelated=inviteGuest
        points.replace(card, estimate);
    }

    public String columnOf(String card) { // false: action=moveToColumn subject=authorOf unrelated=syncCalendar
        if (done.contains(card)) {
            return "Done";
        }
        return doing.contains(card) ? "Doing" : "To do";
    }

    public void scrap(String card) { // false: opposite=createCard action=copyCard subject=scrapVehicle unrelated=measureCoverage
        todo.remove(card);
        doing.remove(card);
        done.remove(card);
        points.remove(card);
    }
}
