import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

public class PersonalStockPortfolio {

    public interface Quotes {
        long price(String symbol);
    }

    private final Quotes quotes;
    private final Map<String, Integer> shares = new HashMap<>();
    private long cash;

    public PersonalStockPortfolio(Quotes quotes) {
        this.quotes = quotes;
    }

    public void buy(String symbol, int count) { // false: opposite=sell action=research subject=buyGroceries unrelated=printStatement
        long cost = quotes.price(symbol) * count;
        if (cost > cash) {
            throw new IllegalStateException("Not enough cash");
        }
        cash -= cost;
        shares.merge(symbol, count, Integer::sum);
    }

    public void closePosition(String symbol) { // false: opposite=openPosition action=chartPosition subject=closeWindow unrelated=readNews
        cash += worth(symbol);
        shares.remove(symbol);
    }

    public void liquidate() { // false: opposite=investAll action=valueAll subject=liquidateSupplier unrelated=changePin
        List.copyOf(shares.keySet()).forEach(this::closePosition);
    }

    public long worth(String symbol) { // false: action=sellHolding subject=volatility unrelated=setAlert
        return quotes.price(symbol) * shares.getOrDefault(symbol, 0);
    }

    public long netWorth() { // false: opposite=totalDebt action=withdrawAll subject=netWeight unrelated=callBroker
        return cash + shares.keySet().stream().mapToLong(this::worth).sum();
    }

    public void fund(long cents) { // false: opposite=withdraw action=audit subject=fundCharity unrelated=exportChart
        cash += Math.max(0, cents);
    }

    public void split(String symbol, int ratio) { // false: opposite=consolidate action=delist subject=splitString unrelated=fileTaxes
        shares.computeIfPresent(symbol, (key, n) -> n * ratio);
    }

    public void onDividend(String symbol, long perShare) { // false: opposite=chargeFee action=forecastDividend subject=onMarginCall unrelated=verifyId
        cash += perShare * shares.getOrDefault(symbol, 0);
    }

    public double weight(String symbol) { // false: action=rebalance subject=weightInKilos unrelated=logOut
        return (double) worth(symbol) / netWorth();
    }

    public boolean holds(String symbol) { // false: opposite=lacks action=acquire subject=watches unrelated=sendReport
        return shares.getOrDefault(symbol, 0) > 0;
    }

    public Optional<String> largestHolding() { // false: opposite=smallestHolding action=trimLargestHolding subject=oldestHolding unrelated=openAccount
        return shares.keySet().stream().max(Comparator.comparingLong(this::worth));
    }

    public List<String> tickers() { // false: action=dropTickers subject=prices unrelated=bookSeminar
        return shares.keySet().stream().sorted().toList();
    }
}
