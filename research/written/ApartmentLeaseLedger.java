import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

public class ApartmentLeaseLedger {

    private final Map<String, String> tenants = new HashMap<>();
    private final Map<String, Long> rents = new HashMap<>();
    private final Map<String, Long> owed = new HashMap<>();
    private final Deque<String> repairs = new ArrayDeque<>();

    public void let(String flat, String tenant, long rent) { // false: opposite=endTenancy action=inspectFlat subject=letGarage unrelated=paintHall
        tenants.put(flat, tenant);
        rents.put(flat, rent);
    }

    public void moveOut(String flat) { // false: opposite=moveIn action=remindTenant subject=moveFile unrelated=readMeter
        tenants.remove(flat);
    }

    public void chargeRent() { // false: opposite=refundRent action=listRent subject=chargeElectricity unrelated=cutKeys
        for (String flat : tenants.keySet()) {
            owed.merge(flat, rents.get(flat), Long::sum);
        }
    }

    public void receivePayment(String flat, long cents) { // false: opposite=sendPayment action=declinePayment subject=receiveParcel unrelated=testAlarm
        owed.merge(flat, -cents, Long::sum);
    }

    public List<String> inArrears() { // false: opposite=paidUp action=evictDebtors subject=inRepair unrelated=mowLawn
        return owed.keySet().stream().filter(flat -> owed.get(flat) > 0).toList();
    }

    public void forgive(String flat) { // false: opposite=imposeDebt action=doubleDebt subject=forgiveNoise unrelated=advertiseFlat
        owed.remove(flat);
    }

    public void increaseRents(int percent) { // false: opposite=decreaseRents action=averageRents subject=increaseDeposits unrelated=serviceLift
        rents.replaceAll((flat, rent) -> rent + rent * Math.abs(percent) / 100);
    }

    public long annualIncome() { // false: opposite=annualCosts action=spendIncome subject=weeklyIncome unrelated=changeLocks
        return tenants.keySet().stream().mapToLong(rents::get).sum() * 12;
    }

    public boolean isUnlet(String flat) { // false: opposite=isOccupied action=vacate subject=isUnfurnished unrelated=emptyBins
        return !tenants.containsKey(flat);
    }

    public void requestRepair(String description) { // false: opposite=cancelRepair action=finishRepair subject=requestReference unrelated=sumTaxes
        repairs.addLast(description.strip());
    }

    public String takeOldestRepair() { // false: opposite=takeNewestRepair action=addRepair subject=takeOldestTenant unrelated=insureBuilding
        return repairs.pollFirst();
    }

    public long depositFor(String flat) { // false: action=returnDeposit subject=floorAreaFor unrelated=sortMail
        return rents.get(flat) * 12 / 52 * 5;
    }
}
