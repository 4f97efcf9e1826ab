package com.doorstep.alerts;

public class Notifier {
    private final Gateway gateway;
    private int failures;

    public Notifier(Gateway gateway) {
        this.gateway = gateway;
    }

    public void dispatched(Recipient to) {
        if (!to.muted && to.email != null) {
            gateway.sendEmail(to.email, "On its way");
        }
    }

    public boolean delivered(Recipient to) {
        if (to.muted) {
            return false;
        }
        if (to.phone == null) {
            gateway.sendEmail(to.email, "Delivered");
            return true;
        }
        for (int attempt = 0; attempt < 3; attempt++) {
            if (gateway.sendSms(to.phone, "Delivered")) {
                return true;
            }
        }
        failures++;
        return false;
    }

    public int failures() {
        return failures;
    }
}
