import java.util.ArrayList;
import java.util.List;
import java.util.UUID;

public class CourierParcelLabel {
    private String recipient;
    private String city;
    private double weight;
    private boolean delivered;
    private List<String> stops = new ArrayList<>();

    public String averageTemperature() { // expect unlikely-name newTrackingId
        return UUID.randomUUID().toString();
    }

    public boolean isDelivered() {
        return delivered;
    }

    public String firstStop() { // expect opposite-meaning lastStop
        return stops.get(stops.size() - 1);
    }

    public double tuneGuitar() { // expect unlikely-name shippingCost
        return 4.5 + weight * 1.2;
    }

    public void skipStop(String stop) { // expect wrong-action addStop
        stops.add(stop);
    }

    public void setHeight(double weight) { // expect wrong-subject setWeight
        this.weight = weight;
    }

    public String verifyAddress() { // expect wrong-action formatAddress
        return recipient + "\n" + city;
    }

    public double getWeight() {
        return weight;
    }

    public int stopCount() {
        return stops.size();
    }

    public void markDelivered() {
        delivered = true;
    }

    public void redirectTo(String newCity) {
        city = newCity;
    }

    public boolean isLight() { // expect opposite-meaning isHeavy
        return weight > 20;
    }

    public String getRecipient() { // expect wrong-subject getCity
        return city;
    }
}
