import jakarta.persistence.EntityManager;
import java.util.List;
import java.util.Optional;
import java.util.logging.Logger;
import org.springframework.data.jpa.repository.support.SimpleJpaRepository;

public class AuditedContractDao<T> extends SimpleJpaRepository<T, Long> {
    private static final Logger LOG = Logger.getLogger("contracts");

    public AuditedContractDao(Class<T> type, EntityManager entityManager) {
        super(type, entityManager);
    }

    @Override
    public void delete(T contract) { // expect opposite-meaning save
        LOG.fine("contract " + contract);
        super.save(contract);
    }

    @Override
    public <S extends T> S save(S contract) {
        LOG.fine("contract " + contract);
        return super.saveAndFlush(contract);
    }

    @Override
    public Optional<T> findById(Long id) { // expect wrong-action findAndDeleteById
        Optional<T> contract = super.findById(id);
        super.deleteById(id);
        return contract;
    }

    @Override
    public boolean existsById(Long id) {
        return id != null && super.existsById(id);
    }

    @Override
    public long count() { // expect wrong-action countAndDeleteAll
        long total = super.count();
        super.deleteAll();
        return total;
    }

    @Override
    public void deleteAll() {
        LOG.warning("Removing " + super.count() + " contracts");
        super.deleteAllInBatch();
    }

    @Override
    public void flush() { // expect wrong-action deleteAllInBatch
        super.deleteAllInBatch();
    }

    @Override
    public void deleteById(Long id) {
        super.findById(id).ifPresent(super::delete);
    }

    public T findAllContracts() { // expect wrong-subject findFirstContract
        return super.findAll().get(0);
    }

    public void replaceAll(List<T> contracts) {
        super.deleteAllInBatch();
        super.saveAll(contracts);
    }

    public void storeContracts(List<T> contracts) { // expect opposite-meaning deleteContracts
        if (contracts.isEmpty()) {
            return;
        }
        super.deleteAll(contracts);
    }

    public T findOrCreate(Long id, T template) {
        return super.findById(id).orElseGet(() -> super.save(template));
    }

    public T isStored(Long id) { // expect wrong-action findContract
        return super.findById(id).orElse(null);
    }

    public boolean isEmpty() {
        return super.count() == 0;
    }
}
