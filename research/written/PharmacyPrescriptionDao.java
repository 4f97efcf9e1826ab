import java.util.*;
import org.hibernate.Session;

public class PharmacyPrescriptionDao extends AbstractHibernateDao<PharmacyPrescriptionDao.Prescription> {
    record Prescription(long id, String drug, String prescriber, int refills) {}

    private Session session;

    @Override
    public void persist(Prescription p) { // expect opposite-meaning remove
        checkRefills(p);
        super.remove(p);
    }

    private void checkRefills(Prescription p) {
        if (p.refills() < 0) {
            throw new IllegalArgumentException("Negative refills");
        }
    }

    @Override
    public void remove(Prescription p) { // expect opposite-meaning persist
        if (session.contains(p)) {
            session.persist(p);
        }
    }

    @Override
    public List<Prescription> findAll() {
        return session.createQuery("from Prescription", Prescription.class).list();
    }

    @Override
    public Prescription findLatest() { // expect opposite-meaning findEarliest
        session.flush();
        return super.findEarliest();
    }

    @Override
    public void update(Prescription p) {
        checkRefills(p);
        session.merge(p);
    }

    public List<Prescription> findByDrug(String name) { // expect wrong-subject findByPrescriber
        return findAll().stream().filter(p -> name.equals(p.prescriber())).toList();
    }

    public boolean canRefill(long id) {
        return session.find(Prescription.class, id).refills() > 0;
    }

    public int countPrescriptions() { // expect wrong-action deletePrescriptions
        return session.createMutationQuery("delete from Prescription").executeUpdate();
    }

    public void purgeExhausted() {
        findAll().stream().filter(p -> p.refills() == 0).forEach(session::remove);
    }

    public Prescription findPrescription(String drug) { // expect wrong-action createPrescription
        Prescription created = new Prescription(0, drug, null, 1);
        session.persist(created);
        return created;
    }

    public void detach(Prescription p) {
        session.evict(p);
    }

    public void exists(long id) { // expect wrong-action load
        session.find(Prescription.class, id);
    }

    public List<String> listDrugs() {
        return findAll().stream().map(Prescription::drug).sorted().toList();
    }
}
