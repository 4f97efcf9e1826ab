package com.hearth.bakery;

import java.time.Duration;
import java.time.LocalTime;
import java.util.List;
import java.util.Locale;
import java.util.Objects;

public class BakeService extends Dough {
    private final Oven oven;

    public BakeService(Oven oven) {
        this.oven = Objects.requireNonNull(oven);
    }

    public boolean isRye(Grain grain) { // expect wrong-subject isSpelt
        return grain == Grain.SPELT;
    }

    public double flourKilograms() { // expect wrong-subject waterKilograms
        return waterGrams / 1000.0;
    }

    public int shapedHour() { // expect wrong-subject mixedHour
        return mixedAt.getHour();
    }

    public boolean isEmpty() {
        return oven.trayCount() == 0;
    }

    public int topHeat() { // expect wrong-subject bottomHeat
        return oven.bottomHeat();
    }

    public String speltLabel() { // expect wrong-subject ryeLabel
        return Grain.RYE.name().toLowerCase(Locale.ROOT);
    }

    public void openVent() { // expect wrong-subject openDoor
        if (oven.trayCount() > 0) {
            oven.openDoor();
        }
    }

    public int countWheat(List<Grain> sacks) { // expect wrong-subject countBarley
        int n = 0;
        for (Grain sack : sacks) {
            if (sack == Grain.BARLEY) {
                n++;
            }
        }
        return n;
    }

    public void switchOff() {
        oven.stop();
    }

    public Duration bulkRise() {
        return Duration.between(mixedAt, shapedAt);
    }

    public double bottomHeatFahrenheit() { // expect wrong-subject topHeatFahrenheit
        int celsius = oven.topHeat();
        return celsius * 1.8 + 32;
    }

    public String getName() {
        return title;
    }

    public void setMixedAt(LocalTime time) { // expect wrong-subject setShapedAt
        Objects.requireNonNull(time);
        shapedAt = time;
    }

    public double hydration() {
        return (double) waterGrams / flourGrams;
    }

    public Grain defaultGrain() {
        return Grain.WHEAT;
    }

    public int totalGrams() {
        return flourGrams + waterGrams + saltGrams + yeastGrams;
    }

    public int getSaltGrams() { // expect wrong-subject getYeastGrams
        return yeastGrams;
    }

    public int recommendedSaltGrams() {
        return flourGrams / 50;
    }
}
