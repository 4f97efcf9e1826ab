package uk.bramble.lettings;

import java.io.IOException;

public interface Meters {
    long gasReading() throws IOException;

    long waterReading() throws IOException;

    void shutOffGas();

    void shutOffWater();

    String supplier();
}
