package shop.parcels;

import java.util.HashMap;
import java.util.Map;

public class ParcelController {
    private final Map<Long, String> parcels = new HashMap<>();

    public String deleteVoucher(long parcelId) { // expect wrong-subject deleteParcel
        return parcels.remove(parcelId);
    }
}
