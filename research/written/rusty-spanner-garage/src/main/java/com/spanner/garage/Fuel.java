package com.spanner.garage;

public enum Fuel {
    PETROL,
    DIESEL,
    ELECTRIC,
    HYBRID
}
