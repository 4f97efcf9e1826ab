package com.pigeon.depot;

public enum Stage {
    PACKED,
    SHIPPED,
    DELIVERED,
    RETURNED,
    LOST
}
