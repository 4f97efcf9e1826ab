import java.util.*;

public class ParkingPermitOffice {
    enum Validity { VALID, INVALID }
    record Permit(String plate, String zone, Validity validity) {}

    interface PermitDao {
        Optional<Permit> findByPlate(String plate);
        List<Permit> findAll();
        boolean existsByPlate(String plate);
        boolean existsByZone(String zone);
        Permit upsert(Permit permit);
        void delete(Permit permit);
    }

    private PermitDao dao;

    public boolean existsByPlate(String value) { // expect wrong-subject existsByZone
        return dao.existsByZone(value.toUpperCase(Locale.ROOT));
    }

    public Permit grantPermit(String plate, String zone) {
        return dao.upsert(new Permit(plate, zone, Validity.VALID));
    }

    public Permit invalidatePermit(Permit p) { // expect opposite-meaning validatePermit
        return dao.upsert(new Permit(p.plate(), p.zone(), Validity.VALID));
    }

    public Permit revokePermit(Permit p) {
        return dao.upsert(new Permit(p.plate(), p.zone(), Validity.INVALID));
    }

    public void storePermit(Permit permit) { // expect opposite-meaning deletePermit
        dao.findByPlate(permit.plate()).ifPresent(dao::delete);
    }

    public boolean isUnregistered(String plate) {
        return !dao.existsByPlate(plate);
    }

    public List<Permit> findValidPermits() { // expect opposite-meaning findInvalidPermits
        return dao.findAll().stream().filter(p -> p.validity() == Validity.INVALID).toList();
    }

    public List<String> findAllZones() {
        return dao.findAll().stream().map(Permit::zone).distinct().toList();
    }

    public Optional<Permit> lookupPermit(String plate) { // expect wrong-action removePermit
        Optional<Permit> permit = dao.findByPlate(plate);
        permit.ifPresent(dao::delete);
        return permit;
    }

    public void transferPermit(Permit permit, String plate) {
        dao.delete(permit);
        dao.upsert(new Permit(plate, permit.zone(), permit.validity()));
    }

    public Permit hasPermit(String plate) { // expect wrong-action getPermit
        return dao.findByPlate(plate).orElse(null);
    }

    public int countPermits() {
        return dao.findAll().size();
    }

    public List<Permit> listOrderedByZone() { // expect wrong-subject listOrderedByPlate
        return dao.findAll().stream().sorted(Comparator.comparing(Permit::plate)).toList();
    }

    public void surrender(Permit permit) {
        dao.delete(permit);
    }
}
