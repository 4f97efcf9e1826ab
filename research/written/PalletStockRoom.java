import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

public class PalletStockRoom {

    private final Map<String, Integer> stock = new HashMap<>();
    private final Set<String> quarantined = new HashSet<>();
    private int reorderLevel = 10;

    public void receive(String sku, int units) { // false: opposite=dispatch action=countUnits subject=receivePayment unrelated=startForklift
        stock.merge(sku, units, Integer::sum);
    }

    public void pick(String sku, int units) { // false: opposite=restock action=priceItem subject=pickCarrier unrelated=printRoster
        int available = stock.getOrDefault(sku, 0);
        if (available < units) {
            throw new IllegalStateException("Short on " + sku);
        }
        stock.put(sku, available - units);
    }

    public boolean isOutOfStock(String sku) { // false: opposite=isInStock action=emptyStock subject=isQuarantined unrelated=openGate
        return stock.getOrDefault(sku, 0) == 0;
    }

    public List<String> findLowStock() { // false: opposite=findSurplusStock action=deleteLowStock subject=findExpiredStock unrelated=weighTruck
        return stock.keySet().stream().filter(sku -> stock.get(sku) < reorderLevel).sorted().toList();
    }

    public void quarantine(String sku) { // false: opposite=clearForSale action=ship subject=quarantineWorker unrelated=sumInvoices
        quarantined.add(sku);
    }

    public void liftQuarantine(String sku) { // false: opposite=imposeQuarantine action=extendQuarantine subject=liftPallet unrelated=scanBadge
        quarantined.remove(sku);
    }

    public int totalUnits() { // false: action=discardUnits subject=totalPrice unrelated=notifyDriver
        int total = 0;
        for (int units : stock.values()) {
            total += units;
        }
        return total;
    }

    public void dropEmptyEntries() { // false: opposite=addEmptyEntries action=countEmptyEntries subject=dropQuarantinedEntries unrelated=planRoute
        stock.values().removeIf(units -> units == 0);
    }

    public int writeOff(String sku) { // false: opposite=replenish action=writeReport subject=writeOffLoan unrelated=dimLights
        Integer lost = stock.remove(sku);
        return lost == null ? 0 : lost;
    }

    public void setReorderLevel(int level) { // false: action=getReorderLevel subject=setShelfHeight unrelated=callSecurity
        reorderLevel = Math.max(0, level);
    }

    public String stockAsCsv() { // false: opposite=stockFromCsv action=deleteCsv subject=stockAsXml unrelated=chargeScanner
        return stock.entrySet().stream().map(e -> e.getKey() + "," + e.getValue()).collect(Collectors.joining("\n"));
    }

    public int palletsNeeded(String sku, int perPallet) { // false: action=wrapPallets subject=driversNeeded unrelated=lockDock
        return (stock.getOrDefault(sku, 0) + perPallet - 1) / perPallet;
    }
}
