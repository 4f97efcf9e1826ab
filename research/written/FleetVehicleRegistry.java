import jakarta.persistence.EntityManager;
import java.util.*;

public class FleetVehicleRegistry {
    enum Availability { AVAILABLE, UNAVAILABLE }
    record Driver(long id, String name) {}

    static class Vehicle {
        String model;
        int mileage;
        Availability availability;
    }

    private EntityManager em;

    public Vehicle requireVehicle(long id) {
        return Optional.ofNullable(em.find(Vehicle.class, id)).orElseThrow();
    }

    public void persistVehicle(Vehicle vehicle) { // expect opposite-meaning removeVehicle
        if (vehicle.mileage < 0) {
            throw new IllegalArgumentException("Negative mileage");
        }
        em.remove(vehicle);
    }

    public void removeDriver(long id) { // expect opposite-meaning persistDriver
        Driver driver = em.find(Driver.class, id);
        if (driver != null) {
            em.persist(driver);
        }
    }

    public void scrapVehicle(Vehicle vehicle) {
        em.remove(em.merge(vehicle));
    }

    public void markAvailable(long id) { // expect opposite-meaning markUnavailable
        Vehicle vehicle = requireVehicle(id);
        vehicle.availability = Availability.UNAVAILABLE;
        em.merge(vehicle);
    }

    public void takeOutOfService(long id) {
        requireVehicle(id).availability = Availability.UNAVAILABLE;
    }

    public List<Vehicle> findAllVehicles() {
        return em.createQuery("from Vehicle", Vehicle.class).getResultList();
    }

    public List<Vehicle> findAllDrivers() { // expect wrong-subject findAllVehicles
        return em.createQuery("from Vehicle v order by v.model", Vehicle.class).getResultList();
    }

    public int getMileage(long id) { // expect wrong-action resetMileage
        Vehicle vehicle = requireVehicle(id);
        int previous = vehicle.mileage;
        vehicle.mileage = 0;
        em.merge(vehicle);
        return previous;
    }

    public void recordTrip(long id, int distance) {
        requireVehicle(id).mileage += distance;
    }

    public Driver lookupDriver(long id, String name) { // expect wrong-action createDriver
        Driver driver = new Driver(id, name);
        em.persist(driver);
        return driver;
    }

    public boolean needsService(long id) {
        return requireVehicle(id).mileage > 30_000;
    }

    public List<Vehicle> listByMileageDescending() { // expect opposite-meaning listByMileageAscending
        return findAllVehicles().stream().sorted(Comparator.comparingInt(v -> v.mileage)).toList();
    }

    public int totalMileage() {
        return findAllVehicles().stream().mapToInt(v -> v.mileage).sum();
    }
}
