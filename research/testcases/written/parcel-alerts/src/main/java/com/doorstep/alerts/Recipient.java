package com.doorstep.alerts;

public class Recipient {
    String phone;
    String email;
    boolean muted;
}
