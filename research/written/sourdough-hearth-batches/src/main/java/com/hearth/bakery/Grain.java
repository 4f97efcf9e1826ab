package com.hearth.bakery;

public enum Grain {
    RYE,
    WHEAT,
    SPELT,
    BARLEY
}
