import java.net.URI;
import java.util.List;
import org.springframework.web.client.RestTemplate;

public class ParcelCarrierClient {
    record Parcel(String id, int grams) {}
    record Pickup(String id, String address) {}

    private final RestTemplate rest;

    public ParcelCarrierClient(RestTemplate rest) {
        this.rest = rest;
    }

    public void getParcel(String id) { // expect wrong-action deleteParcel
        rest.delete("/parcels/{id}", id);
    }

    public Parcel createParcel(Parcel parcel) {
        return rest.postForObject("/parcels", parcel, Parcel.class);
    }

    public Parcel[] searchParcels(Parcel example) {
        return rest.postForObject("/parcels/search", example, Parcel[].class);
    }

    public Pickup deletePickup(String id) { // expect wrong-action getPickup
        return rest.getForObject("/pickups/{id}", Pickup.class, id);
    }

    public List<Pickup> listParcels() { // expect wrong-subject listPickups
        return List.of(rest.getForObject("/pickups", Pickup[].class));
    }

    public void cancelPickup(String id) {
        rest.delete("/pickups/{id}", id);
    }

    public void updatePickup(Pickup pickup) { // expect wrong-action deletePickup
        if (pickup.id() == null) {
            throw new IllegalArgumentException("Pickup has no id");
        }
        rest.delete("/pickups/{id}", pickup.id());
    }

    public void updateParcel(Parcel parcel) {
        rest.put("/parcels/{id}", parcel, parcel.id());
    }

    public byte[] downloadLabel(String id) {
        return rest.getForObject("/parcels/{id}/label", byte[].class, id);
    }

    public URI fetchPickup(Pickup pickup) { // expect wrong-action createPickup
        return rest.postForLocation("/pickups", pickup);
    }

    public String isDelivered(String id) { // expect wrong-action getStatus
        return rest.getForObject("/parcels/{id}/status", String.class, id);
    }

    public void removeInsurance(String id) {
        rest.postForLocation("/parcels/{id}/insurance/remove", null, id);
    }

    public void subscribeToTracking(String id) { // expect opposite-meaning unsubscribeFromTracking
        rest.delete("/tracking/subscriptions/{id}", id);
    }

    public boolean isHeavy(String id) {
        return rest.getForObject("/parcels/{id}", Parcel.class, id).grams() > 20_000;
    }
}
