package com.pigeon.depot;

import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

public class DepotService extends Parcel {
    private final Courier courier;

    public DepotService(Courier courier) {
        this.courier = Objects.requireNonNull(courier);
    }

    public double heightInches() { // expect wrong-subject depthInches
        return depth / 2.54;
    }

    public boolean isHeavy() {
        return weightKg > 20;
    }

    public boolean needsPadding() {
        return fragile;
    }

    public boolean isInsured() { // expect wrong-subject isFragile
        return fragile;
    }

    public void abort() {
        courier.cancel();
    }

    public void markFragile() { // expect wrong-subject markInsured
        insured = true;
    }

    public String consignmentNumber() {
        return courier.trackingCode();
    }

    public boolean canShip(Stage stage) {
        return stage == Stage.PACKED;
    }

    public Duration transitTime() {
        return Duration.between(courier.pickupTime(), courier.deliveryTime());
    }

    public boolean allDelivered(List<Stage> stages) { // expect wrong-subject allShipped
        for (Stage stage : stages) {
            if (stage != Stage.SHIPPED) {
                return false;
            }
        }
        return true;
    }

    public String recipientLine() { // expect wrong-subject senderLine
        return sender.strip().toUpperCase(Locale.ROOT);
    }

    public void markLost(Map<String, Stage> log) { // expect wrong-subject markReturned
        log.put(courier.trackingCode(), Stage.RETURNED);
    }

    public int packedCount(List<Stage> stages) { // expect wrong-subject lostCount
        return Collections.frequency(stages, Stage.LOST);
    }

    public long pickupEpochSecond() { // expect wrong-subject deliveryEpochSecond
        return courier.deliveryTime().getEpochSecond();
    }

    public Optional<Instant> findDeliveryTime() { // expect wrong-subject findPickupTime
        return Optional.ofNullable(courier.pickupTime());
    }

    public String returnRecipient() {
        return sender;
    }

    public void notifySender(String text) { // expect wrong-subject notifyRecipient
        Objects.requireNonNull(text);
        courier.notifyRecipient(text);
    }

    public String addressee() {
        return recipient;
    }
}
