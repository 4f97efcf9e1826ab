package com.juniper.motel;

import java.util.Set;

public interface Housekeeping {
    void orderTowels(int count);

    void orderPillows(int count);

    Set<Integer> cleanRooms();

    Set<Integer> dirtyRooms();

    void launder();
}
