package com.hearth.bakery;

public interface Oven {
    int topHeat();

    int bottomHeat();

    void openDoor();

    void openVent();

    int trayCount();

    void start();

    void stop();
}
