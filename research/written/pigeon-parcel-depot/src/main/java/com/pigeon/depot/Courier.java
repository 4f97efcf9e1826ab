package com.pigeon.depot;

import java.time.Instant;

public interface Courier {
    Instant pickupTime();

    Instant deliveryTime();

    void notifySender(String text);

    void notifyRecipient(String text);

    String trackingCode();

    void cancel();
}
