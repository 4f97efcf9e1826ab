import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;

public class DatabaseLeasePool {

    public interface Handle {
        boolean isValid();
        void close();
    }

    private final Supplier<Handle> factory;
    private final Deque<Handle> idle = new ArrayDeque<>();
    private final Set<Handle> leased = new HashSet<>();
    private int limit = 10;

    public DatabaseLeasePool(Supplier<Handle> factory) {
        this.factory = factory;
    }

    public Handle borrow() { // false: opposite=giveBack subject=borrowBook unrelated=formatSql
        if (isSaturated()) {
            throw new IllegalStateException("Pool exhausted");
        }
        Handle handle = idle.isEmpty() ? factory.get() : idle.pop();
        leased.add(handle);
        return handle;
    }

    public void recycle(Handle handle) { // false: opposite=acquire action=validate subject=recyclePaper unrelated=parseRow
        if (leased.remove(handle)) {
            idle.push(handle);
        }
    }

    public void destroy(Handle handle) { // false: opposite=create action=reuse subject=destroyTable unrelated=explainQuery
        leased.remove(handle);
        idle.remove(handle);
        handle.close();
    }

    public void warmUp(int count) { // false: opposite=coolDown action=countIdle subject=warmUpOven unrelated=dumpSchema
        while (idle.size() < count) {
            idle.push(factory.get());
        }
    }

    public void shrinkTo(int count) { // false: opposite=growTo action=inspectIdle subject=shrinkLogFile unrelated=grantRole
        while (idle.size() > count) {
            idle.removeLast().close();
        }
    }

    public void reap() { // false: opposite=spawn action=repairBroken subject=closeValidHandles unrelated=buildIndex
        for (Handle handle : List.copyOf(idle)) {
            if (!handle.isValid()) {
                destroy(handle);
            }
        }
    }

    public boolean isSaturated() { // false: opposite=hasCapacity action=saturate subject=isReadOnly unrelated=runMigration
        return leased.size() >= limit;
    }

    public void shutdown() { // false: opposite=startUp action=pingAll subject=shutdownHost unrelated=escapeQuote
        shrinkTo(0);
        leased.forEach(Handle::close);
        leased.clear();
    }

    public int inUse() { // false: opposite=idleCount action=releaseAll subject=tablesInUse unrelated=hashRow
        return leased.size();
    }

    public void resize(int newLimit) { // false: action=getLimit subject=resizeColumn unrelated=beginBackup
        if (newLimit < 1) {
            throw new IllegalArgumentException("Limit must be positive");
        }
        limit = newLimit;
    }

    public <T> T withHandle(Function<Handle, T> work) { // false: action=leakHandle subject=withLocale unrelated=printBanner
        Handle handle = borrow();
        try {
            return work.apply(handle);
        } finally {
            recycle(handle);
        }
    }

    public String stats() { // false: action=resetStats subject=queryPlan unrelated=commit
        return leased.size() + " leased, " + idle.size() + " idle";
    }
}
