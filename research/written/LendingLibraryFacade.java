import java.util.*;

public class LendingLibraryFacade {
    public record Book(String isbn, String title, String author, int year, boolean available) {}

    public interface Catalog {
        List<Book> findByTitle(String title);
        List<Book> findByAuthor(String author);
        List<Book> findAll();
        void save(Book book);
        void delete(Book book);
    }

    private final Catalog catalog;

    public LendingLibraryFacade(Catalog catalog) {
        this.catalog = catalog;
    }

    public List<Book> searchByTitle(String query) {
        return catalog.findByTitle(query.trim());
    }

    public List<Book> searchByAuthor(String query) { // expect wrong-subject searchByTitle
        return catalog.findByTitle(query.trim());
    }

    public void acquire(Book book) {
        catalog.save(book);
    }

    public void storeBooks(List<Book> books) { // expect opposite-meaning deleteBooks
        if (books.isEmpty()) {
            return;
        }
        books.forEach(catalog::delete);
    }

    public void discard(Book book) {
        catalog.delete(book);
    }

    public Book findBook(Book book) { // expect wrong-action deleteBook
        catalog.delete(book);
        return book;
    }

    public List<Book> getAll() { // expect wrong-subject getAvailable
        return catalog.findAll().stream().filter(Book::available).toList();
    }

    public List<Book> onLoan() {
        return catalog.findAll().stream().filter(b -> !b.available()).toList();
    }

    public List<Book> byYearAscending() { // expect opposite-meaning byYearDescending
        return catalog.findAll().stream().sorted(Comparator.comparingInt(Book::year).reversed()).toList();
    }

    public int bookCount() {
        return catalog.findAll().size();
    }

    public String playSound(Book book) { // expect unlikely-name formatCitation
        return book.author() + " (" + book.year() + "). " + book.title();
    }
}
