import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

public class TownLibraryShelf {
    private List<String> books = new ArrayList<>();
    private Map<String, String> authors = new HashMap<>();
    private Set<String> borrowed = new HashSet<>();

    public String getIsbn(String title) { // expect wrong-subject getAuthor
        return authors.get(title);
    }

    public double launchRocket(int daysLate) { // expect unlikely-name lateFee
        return daysLate * 0.25;
    }

    public void renameBook(String title) { // expect wrong-action removeBook
        books.remove(title);
        authors.remove(title);
    }

    public void borrowBook(String title) { // expect opposite-meaning returnBook
        borrowed.remove(title);
    }

    public boolean isAvailable(String title) { // expect opposite-meaning isBorrowed
        return borrowed.contains(title);
    }

    public void countBooks() { // expect wrong-action sortBooks
        Collections.sort(books);
    }

    public int borrowedCount() {
        return borrowed.size();
    }

    public boolean isEmpty() {
        return books.isEmpty();
    }

    public void addBook(String title, String author) {
        books.add(title);
        authors.put(title, author);
    }

    public Set<String> distinctAuthors() {
        return new HashSet<>(authors.values());
    }

    public boolean hasBook(String title) {
        return books.contains(title);
    }

    public List<String> setBrightness(String word) { // expect unlikely-name searchBooks
        return books.stream().filter(book -> book.contains(word)).toList();
    }

    public void printMembers() { // expect wrong-subject printBooks
        books.forEach(System.out::println);
    }
}
