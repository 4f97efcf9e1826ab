package com.hearth.bakery;

import java.time.LocalTime;

public abstract class Dough {
    protected int flourGrams;
    protected int waterGrams;
    protected int saltGrams;
    protected int yeastGrams;
    protected LocalTime mixedAt;
    protected LocalTime shapedAt;
    protected String title;
}
