package org.waterways.locks;

public interface GateDrive {

    void openUpperGate();

    void openLowerGate();

    void closeUpperGate();

    void closeLowerGate();

    void halt();
}
