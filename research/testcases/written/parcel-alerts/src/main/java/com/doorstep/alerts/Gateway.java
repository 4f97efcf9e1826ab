package com.doorstep.alerts;

public interface Gateway {
    boolean sendSms(String phone, String text);

    void sendEmail(String address, String text);
}
