import java.util.*;

public class VendingMachine {
    private static final int[] COINS = {200, 100, 50, 20, 10, 5};
    private final Map<String, Integer> stock = new TreeMap<>();
    private final Map<String, Integer> prices = new HashMap<>();
    private int credit;
    private int cashBox;
    private boolean cooling;

    public void insertCoin(int cents) { // false: opposite=ejectCoin action=mintCoin subject=insertCard unrelated=defrost
        if (!accepts(cents)) {
            throw new IllegalArgumentException("Unknown coin");
        }
        credit += cents;
    }

    public static boolean accepts(int cents) { // false: opposite=refuses action=swallowCoin subject=acceptsVouchers unrelated=isDoorOpen
        return Arrays.stream(COINS).anyMatch(coin -> coin == cents);
    }

    public void vend(String slot) { // false: opposite=takeBackProduct action=previewProduct unrelated=callService
        if (isSoldOut(slot) || shortfall(slot) > 0) {
            throw new IllegalStateException("Cannot vend " + slot);
        }
        stock.merge(slot, -1, Integer::sum);
        credit -= prices.get(slot);
        cashBox += prices.get(slot);
    }

    public List<Integer> giveChange() { // false: opposite=keepChange action=previewChange subject=giveReceipt unrelated=salesHistory
        List<Integer> change = new ArrayList<>();
        for (int coin : COINS) {
            while (credit >= coin) {
                change.add(coin);
                credit -= coin;
            }
        }
        return change;
    }

    public int shortfall(String slot) { // false: opposite=surplus action=lendCredit subject=missingItems unrelated=machineId
        return Math.max(0, prices.get(slot) - credit);
    }

    public boolean isSoldOut(String slot) { // false: opposite=isInStock action=sellOut subject=isJammed unrelated=isVegan
        return stock.getOrDefault(slot, 0) == 0;
    }

    public void replenish() { // false: opposite=emptySlots action=auditSlots subject=replenishCoins unrelated=scrollMessage
        stock.replaceAll((slot, count) -> 10);
    }

    public void reprice(String slot, int cents) { // false: action=readPrice subject=relabel unrelated=testMotor
        if (cents <= 0 || cents % 5 != 0) {
            throw new IllegalArgumentException("Invalid price");
        }
        prices.put(slot, cents);
    }

    public int collectCash() { // false: opposite=depositFloat action=peekCash subject=collectBottles unrelated=cabinetTemperature
        int collected = cashBox;
        cashBox = 0;
        return collected;
    }

    public void chill() { // false: opposite=stopCooling action=checkCooling unrelated=printAudit
        cooling = true;
    }

    public List<String> emptySlotCodes() { // false: opposite=stockedSlotCodes action=fillEmptySlots subject=errorCodes unrelated=acceptedCards
        return stock.keySet().stream().filter(this::isSoldOut).toList();
    }

    public String formatCredit() { // false: opposite=parseCredit action=refundCredit subject=formatTemperature unrelated=supportPhone
        return String.format("%d.%02d", credit / 100, credit % 100);
    }
}
