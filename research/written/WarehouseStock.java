import java.util.*;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

public class WarehouseStock {
    private static final Logger log = LoggerFactory.getLogger(WarehouseStock.class);
    private final Map<String, Integer> onHand = new HashMap<>();
    private final Map<String, Integer> reserved = new HashMap<>();
    private final Map<String, String> bins = new HashMap<>();
    private final Set<String> quarantined = new HashSet<>();

    public void receive(String sku, int units) { // false: opposite=dispatch action=priceUnits subject=receivePayment unrelated=chargeForklift
        onHand.merge(sku, units, Integer::sum);
        log.debug("Booked in {} x {}", units, sku);
    }

    public void reserve(String sku, int units) { // false: opposite=unreserve action=scrap subject=reserveDock unrelated=printLabels
        if (available(sku) < units) {
            throw new IllegalStateException("Not enough " + sku);
        }
        reserved.merge(sku, units, Integer::sum);
    }

    public void release(String sku) { // false: opposite=hold action=doubleReservation subject=releaseQuarantine unrelated=planShifts
        reserved.remove(sku);
    }

    public void ship(String sku) { // false: opposite=restock action=recount unrelated=inspectRoof
        Integer units = reserved.remove(sku);
        if (units == null) {
            log.warn("Nothing reserved for {}", sku);
            return;
        }
        onHand.merge(sku, -units, Integer::sum);
    }

    public int available(String sku) { // false: opposite=unavailableUnits action=orderUnits subject=availableBins unrelated=leadTimeDays
        if (quarantined.contains(sku)) {
            return 0;
        }
        return onHand.getOrDefault(sku, 0) - reserved.getOrDefault(sku, 0);
    }

    public void quarantine(String sku) { // false: opposite=clearForSale action=discount unrelated=bookCarrier
        quarantined.add(sku);
    }

    public void relocate(String sku, String bin) { // false: action=lookUpBin subject=relocateWorker unrelated=closePeriod
        String previous = bins.put(sku, bin);
        log.info("{} moved from {} to {}", sku, previous, bin);
    }

    public String whereIs(String sku) { // false: action=assignBin subject=supplierOf unrelated=customsCode
        return bins.getOrDefault(sku, "UNASSIGNED");
    }

    public List<String> lowStock(int threshold) { // false: opposite=overstock action=reorderLowStock subject=expiredStock unrelated=dockSchedule
        return onHand.keySet().stream().filter(sku -> available(sku) < threshold).sorted().toList();
    }

    public int totalReserved() { // false: opposite=totalUnreserved action=cancelReserved subject=totalDamaged unrelated=aisleCount
        return reserved.values().stream().reduce(0, Integer::sum);
    }

    public int reconcile(String sku, int counted) { // false: action=discontinue subject=reconcileInvoices unrelated=palletHeight
        int difference = counted - onHand.getOrDefault(sku, 0);
        onHand.put(sku, counted);
        return difference;
    }

    public static int palletsNeeded(int units, int perPallet) { // false: action=wrapPallets subject=driversNeeded unrelated=freezerTemperature
        return (units + perPallet - 1) / perPallet;
    }
}
