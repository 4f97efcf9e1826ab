package com.palletworks.stock;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

public class Stockroom {
    private final Map<String, Integer> onHand = new TreeMap<>();
    private final Map<String, Integer> held = new TreeMap<>();

    public void receive(String sku, int quantity) {
        if (quantity <= 0) {
            throw new IllegalArgumentException("quantity");
        }
        onHand.merge(sku, quantity, Integer::sum);
    }

    public boolean reserve(String sku, int quantity) {
        if (available(sku) < quantity) {
            return false;
        }
        held.merge(sku, quantity, Integer::sum);
        return true;
    }

    public void release(String sku) {
        held.remove(sku);
    }

    public int reserved(String sku) {
        return held.getOrDefault(sku, 0);
    }

    public int available(String sku) {
        return onHand.getOrDefault(sku, 0) - reserved(sku);
    }

    public boolean inStock(String sku) {
        return available(sku) > 0;
    }

    public List<String> below(int threshold) {
        return onHand.keySet().stream().filter(s -> available(s) < threshold).toList();
    }

    public List<String> byQuantity(boolean ascending) {
        Comparator<String> order = Comparator.comparingInt(this::available);
        return onHand.keySet().stream().sorted(ascending ? order : order.reversed()).toList();
    }
}
