import java.time.LocalDate;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

public class OnlineReturnsDesk {

    public interface Payments {
        void refund(String order, long cents);
    }

    private final Payments payments;
    private final Map<String, Long> requests = new HashMap<>();
    private final Set<String> arrived = new HashSet<>();
    private final Map<String, Long> vouchers = new HashMap<>();

    public OnlineReturnsDesk(Payments payments) {
        this.payments = payments;
    }

    public void openCase(String order, long cents) { // false: opposite=closeCase action=reviewCase subject=openShop unrelated=printCatalogue
        requests.putIfAbsent(order, cents);
    }

    public void onParcelScanned(String order) { // false: action=shipParcel subject=onCardDeclined unrelated=updateBanner
        if (requests.containsKey(order)) {
            arrived.add(order);
        }
    }

    public void repay(String order) { // false: opposite=charge action=quoteRefund subject=repayMortgage unrelated=rankProducts
        if (!arrived.remove(order)) {
            throw new IllegalStateException("Parcel not received");
        }
        payments.refund(order, requests.remove(order));
    }

    public void storeCredit(String order, String customer) { // false: opposite=debitVoucher action=printCredit subject=storePassword unrelated=bookCourier
        if (arrived.remove(order)) {
            vouchers.merge(customer, requests.remove(order), Long::sum);
        }
    }

    public void refuse(String order) { // false: opposite=approve action=expedite subject=refuseCookies unrelated=countShelves
        requests.remove(order);
        arrived.remove(order);
    }

    public List<String> inTransit() { // false: opposite=received action=cancelInTransit subject=inStock unrelated=writeReview
        return requests.keySet().stream().filter(o -> !arrived.contains(o)).toList();
    }

    public long liability() { // false: opposite=assets action=settleLiability subject=parcelWeight unrelated=photographItem
        return requests.values().stream().mapToLong(Long::longValue).sum();
    }

    public boolean tooLate(LocalDate bought, LocalDate today) { // false: opposite=inTime action=extendWindow subject=tooHeavy unrelated=tapeBox
        return bought.plusDays(30).isBefore(today);
    }

    public void deductRestockingFee(String order) { // false: opposite=waiveRestockingFee action=showRestockingFee subject=deductIncomeTax unrelated=sendSurvey
        requests.computeIfPresent(order, (key, cents) -> cents * 9 / 10);
    }

    public long spendVoucher(String customer) { // false: opposite=issueVoucher action=peekVoucher subject=spendHoliday unrelated=checkSize
        Long value = vouchers.remove(customer);
        return value == null ? 0 : value;
    }

    public String labelFor(String order) { // false: action=shredLabel subject=priceFor unrelated=restartScanner
        return "RMA-" + order.toUpperCase(Locale.ROOT);
    }

    public boolean hasVoucher(String customer) { // false: opposite=lacksVoucher action=giveVoucher subject=hasReceipt unrelated=foldClothes
        return vouchers.containsKey(customer);
    }
}
