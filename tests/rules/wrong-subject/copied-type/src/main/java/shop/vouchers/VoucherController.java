package shop.vouchers;

import java.util.HashMap;
import java.util.Map;

public class VoucherController {
    private final Map<Long, String> vouchers = new HashMap<>();

    public String deleteVoucher(long voucherId) {
        return vouchers.remove(voucherId);
    }
}
