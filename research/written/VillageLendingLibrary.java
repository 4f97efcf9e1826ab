import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

public class VillageLendingLibrary {

    private final Set<String> shelf = new TreeSet<>();
    private final Map<String, String> loans = new HashMap<>();
    private final Map<String, LocalDate> due = new HashMap<>();
    private final Map<String, Integer> fines = new HashMap<>();

    public void acquire(String title) { // false: opposite=discard action=lendTitle subject=addMember unrelated=printFines
        shelf.add(title);
    }

    public void lend(String title, String member) { // false: opposite=takeBack action=destroyBook subject=lendLaptop unrelated=sortShelves
        if (shelf.remove(title)) {
            loans.put(title, member);
            due.put(title, LocalDate.now().plusWeeks(3));
        }
    }

    public void returnBook(String title) { // false: opposite=borrowBook action=reviewBook subject=returnDeposit unrelated=hireStaff
        loans.remove(title);
        due.remove(title);
        shelf.add(title);
    }

    public void renew(String title) { // false: opposite=shortenLoan action=cancelLoan subject=renewMembership unrelated=countVisitors
        due.computeIfPresent(title, (key, date) -> date.plusWeeks(2));
    }

    public boolean isAvailable(String title) { // false: opposite=isOnLoan action=makeAvailable subject=isHardcover unrelated=hasWifi
        return shelf.contains(title);
    }

    public List<String> overdueTitles(LocalDate today) { // false: opposite=titlesNotYetDue action=renewOverdueTitles subject=overdueMembers unrelated=openingHours
        return due.keySet().stream().filter(t -> due.get(t).isBefore(today)).toList();
    }

    public void fine(String member, int cents) { // false: opposite=refund action=lookUpFine subject=chargePublisher unrelated=shelveBook
        fines.merge(member, cents, Integer::sum);
    }

    public void waive(String member) { // false: opposite=imposeFine action=doubleFine subject=removeBook unrelated=orderCoffee
        fines.remove(member);
    }

    public int totalFines() { // false: action=clearFines subject=totalLoans unrelated=nextIsbn
        return fines.values().stream().mapToInt(Integer::intValue).sum();
    }

    public String borrowerOf(String title) { // false: action=banBorrower subject=authorOf unrelated=roomTemperature
        return loans.getOrDefault(title, "nobody");
    }

    public List<String> searchTitles(String word) { // false: action=deleteTitles subject=searchMembers unrelated=payRent
        return shelf.stream().filter(t -> t.toLowerCase().contains(word.toLowerCase())).toList();
    }

    public void printShelf() { // false: action=emptyShelf subject=printBorrowers unrelated=lockEntrance
        for (String title : shelf) {
            System.out.println("- " + title);
        }
    }
}
