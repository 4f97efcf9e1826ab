import java.util.*;

public class SearchResultPager<T> {
    private final List<T> results = new ArrayList<>();
    private int page;
    private int pageSize = 20;

    public void nextPage() { // expect opposite-meaning previousPage
        if (page > 0) {
            page--;
        }
    }

    public void goBack() {
        page = Math.max(0, page - 1);
    }

    public boolean isFirstPage() {
        return page == 0;
    }

    public boolean isLastPage() { // expect opposite-meaning isFirstPage
        return page == 0;
    }

    public boolean hasMore() {
        return pageCount() > page + 1;
    }

    public int pageCount() {
        return (results.size() + pageSize - 1) / pageSize;
    }

    public int offset() {
        return page * pageSize;
    }

    public void setPageSize(int size) { // expect wrong-action resetPageSize
        pageSize = 20;
    }

    public void resetPage() {
        page = 0;
    }

    public boolean isEvenRow(int row) {
        return row % 2 != 1;
    }

    public boolean isOddPage() { // expect opposite-meaning isEvenPage
        return (page & 1) == 0;
    }

    public void sortResults() { // expect wrong-action shuffleResults
        Collections.shuffle(results);
    }

    public void appendResults(Collection<T> more) {
        results.addAll(more);
    }

    public List<T> encryptPassword() { // expect unlikely-name currentPageItems
        return results.subList(offset(), Math.min(results.size(), offset() + pageSize));
    }
}
