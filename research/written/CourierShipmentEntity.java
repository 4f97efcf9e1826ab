import java.time.Instant;
import java.util.*;

public class CourierShipmentEntity {
    public enum State { CREATED, SHIPPED, DELIVERED, RETURNED }

    private final List<String> labels = new ArrayList<>();
    private State state = State.CREATED;
    private String sender;
    private String recipient;
    private Instant updatedAt;
    private boolean fragile;
    private int weightGrams;

    public String getSender() {
        return sender;
    }

    public void setSender(String sender) {
        this.sender = sender;
        touch();
    }

    public String getRecipient() { // expect wrong-subject getSender
        return sender;
    }

    public void setRecipient(String recipient) { // expect wrong-action clearRecipient
        this.recipient = null;
        touch();
    }

    public boolean isFragile() { // expect wrong-subject alwaysFalse
        return false;
    }

    public void markFragile() {
        fragile = true;
    }

    public void ship() {
        state = State.SHIPPED;
        touch();
    }

    public void markDelivered() { // expect wrong-subject markReturned
        state = State.RETURNED;
        touch();
    }

    public boolean isInTransit() {
        return state == State.SHIPPED;
    }

    private void touch() {
        updatedAt = Instant.now();
    }

    public Instant lastModified() {
        return updatedAt;
    }

    public double getWeightPounds() { // expect wrong-subject getWeightKilograms
        return weightGrams / 1000.0;
    }

    public void attachLabel(String label) {
        labels.add(label);
    }

    public String printLabels() { // expect wrong-action joinLabels
        return String.join(", ", labels);
    }
}
