package com.kerbside.garage;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

public class Garage {
    private final int capacity;
    private final Map<String, Integer> arrivals = new HashMap<>();
    private boolean open = true;

    public Garage(int capacity) {
        if (capacity <= 0) {
            throw new IllegalArgumentException("capacity must be positive");
        }
        this.capacity = capacity;
    }

    public boolean enter(String plate, int minute) {
        if (plate == null) {
            throw new IllegalArgumentException("plate is required");
        }
        if (!open || isFull() || arrivals.containsKey(plate)) {
            return false;
        }
        arrivals.put(plate, minute);
        return true;
    }

    /** Returns the fee in cents. */
    public int leave(String plate, int minute) {
        Integer since = arrivals.remove(plate);
        if (since == null) {
            throw new IllegalStateException(plate + " is not parked here");
        }
        int stay = minute - since;
        return stay <= 15 ? 0 : Math.min(1800, (stay + 59) / 60 * 250);
    }

    public Optional<Integer> arrivalOf(String plate) {
        return Optional.ofNullable(arrivals.get(plate));
    }

    public void setOpen(boolean open) {
        this.open = open;
    }

    public boolean isFull() {
        return arrivals.size() == capacity;
    }

    public int freeSpaces() {
        return capacity - arrivals.size();
    }

    public int occupiedSpaces() {
        return arrivals.size();
    }
}
