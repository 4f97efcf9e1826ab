package shop.marigold.till;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.Assert.assertThrows;

import java.time.LocalDate;
import org.junit.Before;
import org.junit.Test;

public class BasketTest {
    private static final LocalDate TODAY = LocalDate.of(2023, 5, 10);
    private static final Coupon VALID = new Coupon("SPRING", 10, TODAY.plusDays(20));
    private static final Coupon EXPIRED = new Coupon("WINTER", 25, TODAY.minusDays(40));

    private Basket basket;

    @Before
    public void addTeapot() {
        basket = new Basket(TODAY);
        basket.add("teapot", 2000);
    }

    @Test
    public void redeem_validCoupon_succeeds() {
        assertThat(basket.redeem(VALID)).isTrue();
    }

    @Test
    public void redeem_expiredCoupon_fails() {
        assertThat(basket.redeem(EXPIRED)).isFalse();
    }

    @Test
    public void redeem_emptyBasket_fails() {
        basket.remove("teapot");
        assertThat(basket.redeem(VALID)).isFalse();
    }

    @Test
    public void discount_withExpiredCoupon() { // expect misnamed-test
        basket.redeem(VALID);
        assertThat(basket.discount()).isEqualTo(200);
    }

    @Test
    public void discount_withoutCoupon_isZero() {
        assertThat(basket.discount()).isEqualTo(0);
    }

    @Test
    public void expiredCoupon_doesNotReplaceValidOne() {
        basket.redeem(VALID);
        basket.redeem(EXPIRED);
        assertThat(basket.discount()).isEqualTo(200);
    }

    @Test
    public void coupon_onItsLastDay_isStillValid() {
        assertThat(VALID.isExpired(VALID.lastDay())).isFalse();
    }

    @Test
    public void add_negativePrice_throws() {
        assertThrows(IllegalArgumentException.class, () -> basket.add("cup", -1));
    }

    @Test
    public void add_zeroPrice_throws() { // expect misnamed-test
        basket.add("leaflet", 0);
        assertThat(basket.items()).contains("leaflet");
    }

    @Test
    public void add_sameItemTwice_keepsOneLine() {
        basket.add("teapot", 2000);
        assertThat(basket.items()).containsExactly("teapot");
    }

    @Test
    public void remove_onlyItem_leavesBasketEmpty() {
        basket.remove("teapot");
        assertThat(basket.items()).isEmpty();
    }

    @Test
    public void remove_oneOfTwoItems_leavesBasketEmpty() { // expect misnamed-test
        basket.add("cup", 450);
        basket.remove("teapot");
        assertThat(basket.items()).isNotEmpty();
    }

    @Test
    public void shipping_largeOrder_isFree() {
        basket.add("kettle", 4000);
        assertThat(basket.shipping()).isEqualTo(0);
    }

    @Test
    public void shipping_smallOrder_isFree() { // expect misnamed-test
        assertThat(basket.shipping()).isEqualTo(395);
    }

    @Test
    public void subtotal_ignoresDiscount() {
        basket.redeem(VALID);
        assertThat(basket.subtotal()).isEqualTo(2000);
    }

    @Test
    public void discount_twoItems() { // expect misnamed-test
        basket.add("cup", 450);
        assertThat(basket.subtotal()).isEqualTo(2450);
    }
}
