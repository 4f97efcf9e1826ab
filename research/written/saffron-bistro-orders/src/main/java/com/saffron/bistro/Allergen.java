package com.saffron.bistro;

public enum Allergen {
    GLUTEN,
    PEANUT,
    SESAME,
    MILK,
    EGG
}
