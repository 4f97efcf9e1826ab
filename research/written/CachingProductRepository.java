import java.util.*;

public class CachingProductRepository<P> extends AbstractCatalogRepository<P> {
    private final Map<Long, P> cache = new HashMap<>();

    @Override
    public void save(P product) { // expect opposite-meaning delete
        Objects.requireNonNull(product);
        super.delete(product);
    }

    @Override
    public void update(P product) {
        super.update(product);
        cache.clear();
    }

    @Override
    public P findById(long id) {
        return cache.computeIfAbsent(id, super::findById);
    }

    @Override
    public List<P> findByBrand(String value) { // expect wrong-subject findByCategory
        return super.findByCategory(value.strip());
    }

    @Override
    public List<P> findByCategory(String value) {
        return List.copyOf(super.findByCategory(value));
    }

    @Override
    public void deleteById(long id) { // expect opposite-meaning saveById
        P product = super.findById(id);
        if (product != null) {
            super.save(product);
        }
    }

    @Override
    public void deactivate(long id) { // expect opposite-meaning activate
        cache.remove(id);
        super.activate(id);
    }

    @Override
    public void activate(long id) {
        cache.remove(id);
        super.activate(id);
    }

    @Override
    public List<P> findAll() { // expect wrong-subject findDiscontinued
        return super.findDiscontinued();
    }

    @Override
    public boolean exists(long id) {
        return cache.containsKey(id) || super.exists(id);
    }

    @Override
    public long count() { // expect wrong-action countAndDeleteAll
        long total = super.count();
        super.deleteAll();
        return total;
    }

    public void refresh(long id) {
        cache.put(id, super.findById(id));
    }

    public P isCached(long id) { // expect wrong-action getCached
        return cache.get(id);
    }

    public void evict(long id) {
        cache.remove(id);
    }
}
