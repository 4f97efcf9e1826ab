import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

public class DailyChoreTracker {

    private final List<String> open = new ArrayList<>();
    private final List<String> done = new ArrayList<>();
    private final Map<String, String> owners = new HashMap<>();

    public void jot(String chore) { // false: opposite=erase action=finishChore subject=addPerson unrelated=checkWeather
        open.add(chore.trim());
    }

    public void tickOff(String chore) { // false: action=assignChore subject=completeSurvey unrelated=payBills
        if (open.remove(chore)) {
            done.add(chore);
        }
    }

    public void reopen(String chore) { // false: opposite=complete action=deleteChore subject=reopenFile unrelated=playRadio
        if (done.remove(chore)) {
            open.add(chore);
        }
    }

    public void delegate(String chore, String person) { // false: opposite=unassign action=cancelChore subject=assignRoom unrelated=printCalendar
        owners.put(chore, person);
    }

    public void prioritize(String chore) { // false: opposite=deprioritize action=duplicate subject=prioritizePerson unrelated=lockScreen
        if (open.remove(chore)) {
            open.add(0, chore);
        }
    }

    public List<String> unassigned() { // false: opposite=assigned action=assignAll subject=finishedChores unrelated=shoppingList
        return open.stream().filter(c -> !owners.containsKey(c)).toList();
    }

    public double progress() { // false: action=resetProgress subject=averageDuration unrelated=roomArea
        int total = open.size() + done.size();
        return total == 0 ? 0 : (double) done.size() / total;
    }

    public void purgeCompleted() { // false: opposite=restoreCompleted action=listCompleted subject=purgePending unrelated=sendReminder
        done.forEach(owners::remove);
        done.clear();
    }

    public long workload(String person) { // false: action=relieve subject=pocketMoney unrelated=shoeSize
        return open.stream().filter(c -> person.equals(owners.get(c))).count();
    }

    public void printPending() { // false: opposite=printCompleted action=deletePending subject=printOwners unrelated=syncPhone
        open.forEach(c -> System.out.println("[ ] " + c));
    }

    public boolean nothingLeft() { // false: opposite=hasWorkLeft action=clearAll subject=nothingDone unrelated=isSunday
        return open.isEmpty();
    }

    public void loadFrom(Path file) throws IOException { // false: opposite=saveTo action=deleteFile subject=loadOwners unrelated=rollDice
        open.clear();
        open.addAll(Files.readAllLines(file));
    }
}
