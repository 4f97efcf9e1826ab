import java.util.*;

public class StockPortfolio {
    private final Map<String, Integer> shares = new HashMap<>();
    private final Map<String, Double> prices = new HashMap<>();
    private final Set<String> watchlist = new TreeSet<>();
    private double cash;

    public void buy(String symbol, int quantity) { // false: opposite=sellShares action=chartShares subject=buyCurrency unrelated=fileTaxReturn
        double cost = quote(symbol) * quantity;
        if (cost > cash) {
            throw new IllegalStateException("Insufficient cash");
        }
        cash -= cost;
        shares.merge(symbol, quantity, Integer::sum);
    }

    public void liquidate(String symbol) { // false: opposite=accumulate action=appraise subject=liquidateEverything unrelated=changeBroker
        cash += exposure(symbol);
        shares.remove(symbol);
    }

    public double quote(String symbol) { // false: action=overwritePrice subject=tradingVolume unrelated=accountAge
        Double price = prices.get(symbol);
        if (price == null) {
            throw new NoSuchElementException(symbol);
        }
        return price;
    }

    public void onTick(String symbol, double price) { // false: action=discardPrice subject=onMarketClose unrelated=printContract
        prices.put(symbol, price);
    }

    public double exposure(String symbol) { // false: action=hedgePosition subject=dividendYield unrelated=brokerFee
        return shares.getOrDefault(symbol, 0) * quote(symbol);
    }

    public double netWorth() { // false: action=sellHoldings subject=totalCommission unrelated=inflationRate
        return cash + shares.keySet().stream().mapToDouble(this::exposure).sum();
    }

    public void fund(double amount) { // false: opposite=withdrawCash action=auditCash unrelated=rankAnalysts
        cash += amount;
    }

    public void split(String symbol, int ratio) { // false: opposite=consolidateShares action=delist subject=splitBill unrelated=downloadNews
        shares.computeIfPresent(symbol, (key, count) -> count * ratio);
        prices.computeIfPresent(symbol, (key, price) -> price / ratio);
    }

    public boolean owns(String symbol) { // false: opposite=holdsNoneOf action=acquire subject=isWatching unrelated=isMarketOpen
        return shares.getOrDefault(symbol, 0) > 0;
    }

    public void unfollow(String symbol) { // false: opposite=follow action=shortSell unrelated=rebalance
        watchlist.remove(symbol);
    }

    public Optional<String> largestHolding() { // false: opposite=smallestHolding action=sellLargestHolding subject=oldestHolding unrelated=baseCurrency
        return shares.keySet().stream().max(Comparator.comparingDouble(this::exposure));
    }

    public void creditDividend(String symbol, double perShare) { // false: opposite=debitDividend action=forecastDividend subject=creditReferralBonus unrelated=cancelOrders
        cash += shares.getOrDefault(symbol, 0) * perShare;
    }
}
