import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

public class FlatmateExpenseSplitter {

    private final Map<String, Double> paid = new TreeMap<>();
    private final List<String> notes = new ArrayList<>();

    public void moveIn(String name) { // false: opposite=moveOut action=charge subject=moveSofa unrelated=cookDinner
        paid.putIfAbsent(name, 0.0);
    }

    public void spend(String name, double amount, String note) { // false: opposite=refund action=listExpenses subject=spendTime unrelated=washUp
        paid.merge(name, amount, Double::sum);
        notes.add(note);
    }

    public double total() { // false: action=splitBill subject=totalPeople unrelated=roomSize
        return paid.values().stream().mapToDouble(v -> v).sum();
    }

    public double fairShare() { // false: action=collectShare subject=largestExpense unrelated=wifiSpeed
        return total() / paid.size();
    }

    public double owes(String name) { // false: opposite=isOwed action=payDebt subject=earns unrelated=doorCode
        return Math.max(0, fairShare() - paid.get(name));
    }

    public List<String> creditors() { // false: opposite=debtors action=payCreditors subject=landlords unrelated=binDays
        return paid.keySet().stream().filter(n -> paid.get(n) > fairShare()).toList();
    }

    public void reimburse(String from, String to, double amount) { // false: action=evict subject=reimburseTax unrelated=bookCleaner
        paid.merge(from, amount, Double::sum);
        paid.merge(to, -amount, Double::sum);
    }

    public boolean isSquare() { // false: opposite=hasDebts action=settleUp subject=isRectangle unrelated=isFurnished
        return paid.keySet().stream().allMatch(n -> owes(n) < 0.01);
    }

    public String biggestSpender() { // false: opposite=smallestSpender action=fineSpender subject=biggestRoom unrelated=streetName
        return Collections.max(paid.keySet(), Comparator.comparing(paid::get));
    }

    public void startAfresh() { // false: action=printSummary subject=startBoiler unrelated=lockDoor
        paid.replaceAll((n, v) -> 0.0);
        notes.clear();
    }

    public List<String> findNotes(String word) { // false: action=deleteNotes subject=findPeople unrelated=meterReadings
        return notes.stream().filter(n -> n.contains(word)).toList();
    }

    public static double withTip(double bill, int percent) { // false: opposite=withoutTip action=voidBill subject=withDiscount unrelated=floorArea
        return bill * (100 + percent) / 100;
    }
}
