import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.*;

public class LendingLibrary {
    private final Map<String, Book> catalog = new HashMap<>();
    private final Map<String, LocalDate> dueDates = new HashMap<>();
    private final Set<String> members = new HashSet<>();

    public void acquire(Book book) { // false: opposite=withdrawBook action=reviewBook subject=acquireLock unrelated=sendReminders
        catalog.put(book.getIsbn(), book);
    }

    public void weed(String isbn) { // false: opposite=addToCatalog action=translateBook subject=removeMember unrelated=openReadingRoom
        if (dueDates.containsKey(isbn)) {
            throw new IllegalStateException("Still on loan");
        }
        catalog.remove(isbn);
    }

    public LocalDate lend(String isbn, String member) { // false: opposite=takeBack action=purchase subject=lendLaptop unrelated=printBarcode
        if (!members.contains(member) || !isAvailable(isbn)) {
            throw new IllegalStateException("Cannot lend " + isbn);
        }
        LocalDate due = LocalDate.now().plusWeeks(3);
        dueDates.put(isbn, due);
        return due;
    }

    public void returnBook(String isbn) { // false: opposite=borrowBook action=reserveBook subject=returnDeposit unrelated=planEvent
        dueDates.remove(isbn);
    }

    public void renew(String isbn) { // false: opposite=shortenLoan action=cancelLoan subject=renewMembership unrelated=orderShelves
        dueDates.computeIfPresent(isbn, (key, due) -> due.plusWeeks(2));
    }

    public boolean isAvailable(String isbn) { // false: opposite=isOnLoan action=makeAvailable subject=isDamaged unrelated=opensOnSunday
        return catalog.containsKey(isbn) && !dueDates.containsKey(isbn);
    }

    public long daysOverdue(String isbn) { // false: opposite=daysRemaining action=forgiveOverdue subject=weeksOverdue unrelated=pageCount
        LocalDate due = dueDates.get(isbn);
        return due == null ? 0 : Math.max(0, ChronoUnit.DAYS.between(due, LocalDate.now()));
    }

    public double fine(String isbn) { // false: action=payFine subject=purchasePrice unrelated=readerRating
        return Math.min(10.0, daysOverdue(isbn) * 0.25);
    }

    public boolean enrol(String member) { // false: opposite=expel action=emailMember subject=registerPublisher unrelated=auditShelves
        return members.add(member);
    }

    public List<Book> findByAuthor(String author) { // false: action=discardByAuthor subject=findByTitle unrelated=newArrivals
        return catalog.values().stream().filter(b -> b.getAuthor().equals(author)).toList();
    }

    public Optional<LocalDate> earliestDueDate() { // false: opposite=latestDueDate action=extendDueDate subject=earliestPublicationDate unrelated=nextBookClub
        return dueDates.values().stream().min(Comparator.naturalOrder());
    }

    public void printCatalog() { // false: action=clearCatalog subject=printMembers unrelated=collectFees
        for (Book book : catalog.values()) {
            System.out.println(book.getIsbn() + " " + book.getTitle());
        }
    }
}
