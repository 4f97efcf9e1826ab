package com.tumble.laundry;

import java.time.Instant;
import java.util.Objects;

public class GuardedMachine extends Load {
    private final Machine machine;

    public GuardedMachine(Machine machine) {
        this.machine = Objects.requireNonNull(machine);
    }

    public int capacity() {
        return Programs.MAX_ITEMS;
    }

    public double softenerLitres() { // expect wrong-subject detergentLitres
        return detergentMl / 1000.0;
    }

    public int dryPriceFor(int loads) { // expect wrong-subject washPriceFor
        return loads * Programs.WASH_PRICE;
    }

    public void addShirts(int count) { // expect wrong-subject addTrousers
        trousers += count;
    }

    public int garmentCount() {
        return shirts + trousers;
    }

    public boolean isSpinning() {
        return machine.rpm() > 0;
    }

    public String startedAtText() { // expect wrong-subject finishedAtText
        return String.valueOf(finishedAt);
    }

    public void doseDetergent(int millilitres) { // expect wrong-subject doseSoftener
        int dose = Math.min(millilitres, 120);
        softenerMl = dose;
    }

    public Instant expectedFinish() {
        return startedAt.plusSeconds(3600);
    }

    public int rpm() {
        return machine.rpm();
    }

    public void markFinished() { // expect wrong-subject markStarted
        startedAt = Instant.now();
    }

    public void rinse() { // expect wrong-subject spin
        machine.lock();
        machine.spin();
    }

    public int woolTemperature() { // expect wrong-subject cottonTemperature
        return Programs.COTTON_TEMPERATURE;
    }

    public int hangersNeeded() {
        return shirts;
    }

    public String client() {
        return customer;
    }

    public boolean hasTrousers() { // expect wrong-subject hasShirts
        return shirts > 0;
    }

    public void unlock() { // expect wrong-subject lock
        if (machine.rpm() == 0) {
            machine.lock();
        }
    }

    public void drain() {
        machine.drain();
    }
}
