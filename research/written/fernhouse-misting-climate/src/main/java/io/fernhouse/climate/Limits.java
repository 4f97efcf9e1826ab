package io.fernhouse.climate;

public final class Limits {
    public static final int MIN_MOISTURE = 20;
    public static final int MAX_MOISTURE = 70;
    public static final int DAY_TARGET = 24;
    public static final int NIGHT_TARGET = 16;
    public static final int MIST_SECONDS = 12;

    private Limits() {
    }
}
