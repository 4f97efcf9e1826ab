package shop.marigold.till;

import java.time.LocalDate;

public record Coupon(String code, int percent, LocalDate lastDay) {
    public boolean isExpired(LocalDate today) {
        return today.isAfter(lastDay);
    }
}
