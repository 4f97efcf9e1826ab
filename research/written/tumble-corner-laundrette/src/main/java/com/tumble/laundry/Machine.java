package com.tumble.laundry;

public interface Machine {
    void rinse();

    void spin();

    void lock();

    void unlock();

    int rpm();

    void drain();
}
