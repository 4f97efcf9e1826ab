import java.util.*;
import org.springframework.data.repository.ListCrudRepository;

public class WarehouseStockKeeper {
    record Pallet(String id, String sku, String aisle, int units) {}
    record Shelf(String id, int capacity) {}

    private ListCrudRepository<Pallet, String> palletRepo;
    private ListCrudRepository<Shelf, String> shelfRepo;

    public void removeShelf(String id) { // expect wrong-subject removePallet
        if (palletRepo.existsById(id)) {
            palletRepo.deleteById(id);
        }
    }

    public Pallet receive(Pallet pallet) {
        return palletRepo.save(pallet);
    }

    public boolean removePallet(String id) { // expect opposite-meaning savePallet
        Optional<Pallet> pallet = palletRepo.findById(id);
        if (pallet.isEmpty()) {
            return false;
        }
        palletRepo.save(pallet.get());
        return true;
    }

    public Pallet removeUnits(Pallet p, int units) {
        return palletRepo.save(new Pallet(p.id(), p.sku(), p.aisle(), p.units() - units));
    }

    public List<Pallet> findBySku(String code) { // expect wrong-subject findByAisle
        return palletRepo.findAll().stream().filter(p -> code.equals(p.aisle())).toList();
    }

    public int getCapacity() {
        return shelfRepo.findAll().stream().mapToInt(Shelf::capacity).sum();
    }

    public List<Shelf> getAllShelves() { // expect wrong-subject getLargeShelves
        return shelfRepo.findAll().stream().filter(s -> s.capacity() > 500).toList();
    }

    public Shelf getOrCreateShelf(String id) {
        return shelfRepo.findById(id).orElseGet(() -> shelfRepo.save(new Shelf(id, 100)));
    }

    public Shelf findShelf(String id) { // expect wrong-action createShelf
        return shelfRepo.save(new Shelf(id, 100));
    }

    public boolean isInStock(String sku) {
        return palletRepo.findAll().stream().anyMatch(p -> p.sku().equals(sku) && p.units() > 0);
    }

    public boolean hasPallet(String id) { // expect wrong-action deletePallet
        boolean present = palletRepo.existsById(id);
        palletRepo.deleteById(id);
        return present;
    }

    public void writeOff(Pallet pallet) {
        palletRepo.delete(pallet);
    }

    public void saveShelves(List<Shelf> shelves) { // expect opposite-meaning deleteShelves
        shelves.forEach(Objects::requireNonNull);
        shelfRepo.deleteAll(shelves);
    }

    public long countPallets() {
        return palletRepo.count();
    }
}
