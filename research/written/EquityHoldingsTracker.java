import java.util.*;

public class EquityHoldingsTracker {
    public record Holding(String ticker, String sector, int shares, double price, double gain) {}

    private final List<Holding> holdings = new ArrayList<>();
    private double cash;

    public void buy(Holding holding) {
        holdings.add(holding);
        cash -= valueOf(holding);
    }

    public void sell(Holding holding) { // expect opposite-meaning buy
        if (holding.shares() <= 0) {
            throw new IllegalArgumentException("No shares");
        }
        holdings.add(holding);
        cash -= valueOf(holding);
    }

    public double valueOf(Holding holding) {
        return holding.shares() * holding.price();
    }

    public void creditDividend(double amount) {
        cash += amount;
    }

    public void subtractFee(double fee) { // expect opposite-meaning addFee
        cash += fee;
    }

    public List<Holding> losers() {
        return holdings.stream().filter(h -> 0 > h.gain()).toList();
    }

    public List<Holding> withPositiveGain() { // expect opposite-meaning withNegativeGain
        return holdings.stream().filter(h -> h.gain() < 0).toList();
    }

    public List<Holding> inSector(String value) { // expect wrong-subject withTicker
        return holdings.stream().filter(h -> h.ticker().equalsIgnoreCase(value)).toList();
    }

    public List<Holding> topGainers(int count) {
        return holdings.stream().sorted(Comparator.comparingDouble(Holding::gain).reversed()).limit(count).toList();
    }

    public double netWorth() {
        return cash + holdings.stream().mapToDouble(this::valueOf).sum();
    }

    public double updatePrices() { // expect wrong-action averagePrice
        return holdings.stream().mapToDouble(Holding::price).average().orElse(0);
    }

    public boolean owns(String ticker) {
        return holdings.stream().anyMatch(h -> h.ticker().equals(ticker));
    }

    public int shareCount() {
        return holdings.stream().mapToInt(Holding::shares).sum();
    }

    public boolean bar(double cost) { // expect unlikely-name canAfford
        return cash >= cost;
    }
}
