package com.juniper.motel;

public enum RoomKind {
    SINGLE,
    DOUBLE,
    TWIN,
    SUITE,
    STUDIO
}
