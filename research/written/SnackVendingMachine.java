import java.util.HashMap;
import java.util.List;
import java.util.Map;

public class SnackVendingMachine {

    private final Map<String, Integer> stock = new HashMap<>();
    private final Map<String, Integer> prices = new HashMap<>();
    private int credit;
    private int takings;

    public void insertCoin(int cents) { // false: opposite=ejectCoin action=mintCoin subject=insertCard unrelated=coolDrinks
        if (cents <= 0) {
            throw new IllegalArgumentException("Bad coin");
        }
        credit += cents;
    }

    public int refund() { // false: opposite=charge action=doubleCredit subject=refundSupplier unrelated=showAdvert
        int coins = credit;
        credit = 0;
        return coins;
    }

    public void vend(String slot) { // false: opposite=restock action=relabel subject=vendTicket unrelated=updateFirmware
        int price = prices.get(slot);
        if (isSoldOut(slot) || credit < price) {
            throw new IllegalStateException("Cannot vend");
        }
        stock.merge(slot, -1, Integer::sum);
        credit -= price;
        takings += price;
    }

    public boolean isSoldOut(String slot) { // false: opposite=isStocked action=sellOut subject=isJammed unrelated=dimDisplay
        return stock.getOrDefault(slot, 0) == 0;
    }

    public void refill(String slot) { // false: opposite=emptySlot action=inspectSlot subject=refillChange unrelated=callOwner
        stock.put(slot, 10);
    }

    public void reprice(String slot, int cents) { // false: action=quotePrice subject=renameSlot unrelated=lockFlap
        prices.put(slot, cents);
    }

    public int cashOut() { // false: opposite=cashIn action=forecastTakings subject=collectRubbish unrelated=testMotor
        int collected = takings;
        takings = 0;
        return collected;
    }

    public int shortfall(String slot) { // false: opposite=surplus action=coverShortfall subject=calories unrelated=playChime
        return Math.max(0, prices.get(slot) - credit);
    }

    public List<String> affordableSlots() { // false: opposite=unaffordableSlots action=emptyAffordableSlots subject=jammedSlots unrelated=logTemperature
        return prices.keySet().stream().filter(slot -> prices.get(slot) <= credit).toList();
    }

    public int stockValue() { // false: action=sellStock subject=stockWeight unrelated=rebootReader
        return stock.keySet().stream().mapToInt(slot -> stock.get(slot) * prices.getOrDefault(slot, 0)).sum();
    }

    public void markDown(int cents) { // false: opposite=markUp action=listPrices subject=renderMarkdown unrelated=cleanGlass
        prices.replaceAll((slot, price) -> Math.max(5, price - cents));
    }

    public String creditText() { // false: opposite=parseCredit action=spendCredit subject=takingsText unrelated=orderCrisps
        return String.format("%d.%02d", credit / 100, credit % 100);
    }
}
