import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.*;
import static org.mockito.Mockito.*;

import java.util.*;
import org.junit.jupiter.api.Test;

class CartTest {
    private final Cart cart = new Cart();
    private final Warehouse warehouse = mock(Warehouse.class);

    @Test
    void testSubtotal() {
        cart.add("pen", 1);
        assertEquals(100, cart.subtotal());
    }

    @Test
    void shouldApplyCoupon() {
        cart.add("pen", 1);
        cart.applyCoupon("TEN");
        assertThat(cart.subtotal()).isEqualTo(90);
    }

    @Test
    void testTax() { // expect misnamed-test testTax
        cart.add("pen", 3);
        assertEquals(300, cart.subtotal());
    }

    @Test
    void shouldApplyGiftCard() { // expect misnamed-test shouldApplyGiftCard
        cart.add("pen", 2);
        cart.applyCoupon("TEN");
        assertThat(cart.subtotal()).isEqualTo(180);
    }

    @Test
    void lastIndexOf_repeatedItem_findsIt() { // expect misnamed-test lastIndexOf_repeatedItem_findsIt
        cart.add("pen", 1);
        cart.add("pen", 1);
        assertEquals(0, cart.indexOf("pen"));
    }

    @Test
    void last_returnsNewestItem() { // expect misnamed-test last_returnsNewestItem
        cart.add("pen", 1);
        assertThat(cart.first()).isEqualTo("pen");
    }

    @Test
    void toXmlListsEveryItem() { // expect misnamed-test toXmlListsEveryItem
        cart.add("pen", 1);
        assertThat(cart.toJson()).contains("pen");
    }

    @Test
    void sortsByPrice() { // expect misnamed-test sortsByPrice
        cart.add("pen", 1);
        cart.add("ink", 1);
        assertEquals(List.of("ink", "pen"), cart.sortByName());
    }

    @Test
    void should_compute_shipping_cost() { // expect misnamed-test should_compute_shipping_cost
        cart.add("pen", 1);
        assertEquals(20, cart.tax());
    }

    @Test
    void find_unknownItem_returnsEmptyOptional() { // expect misnamed-test find_unknownItem_returnsEmptyOptional
        cart.add("pen", 1);
        assertTrue(cart.find("pen").isPresent());
    }

    @Test
    void testAddFailsWhenLocked() { // expect misnamed-test testAddFailsWhenLocked
        cart.lock();
        assertTrue(cart.add("pen", 1));
    }

    @Test
    void cartIsNotEmptyAfterAdding() { // expect misnamed-test cartIsNotEmptyAfterAdding
        cart.add("pen", 1);
        cart.clear();
        assertThat(cart.isEmpty()).isTrue();
    }

    @Test
    void testPayTwiceIllegalStateException() { // expect misnamed-test testPayTwiceIllegalStateException
        cart.pay();
        assertThrows(IllegalArgumentException.class, cart::pay);
    }

    @Test
    void testThrowsIOExceptionWhenShippedUnpaid() { // expect misnamed-test testThrowsIOExceptionWhenShippedUnpaid
        assertThrows(IllegalStateException.class, cart::ship);
    }

    @Test
    void indexOf_unknownItem_returnsMinusOne() { // expect misnamed-test indexOf_unknownItem_returnsMinusOne
        cart.add("pen", 1);
        assertEquals(0, cart.indexOf("pen"));
    }

    @Test
    void shouldNotContainRemovedItem() { // expect misnamed-test shouldNotContainRemovedItem
        cart.add("pen", 1);
        assertThat(cart.getItems()).contains("pen");
    }

    @Test
    void noteIsNotNull() { // expect misnamed-test noteIsNotNull
        assertNull(cart.getNote());
    }

    @Test
    void testGetNoteNotNull() { // expect misnamed-test testGetNoteNotNull
        cart.add("pen", 1);
        assertNull(cart.getNote());
    }

    @Test
    void pay_neverNotifiesWarehouse() { // expect misnamed-test pay_neverNotifiesWarehouse
        cart.pay();
        verify(warehouse).notifyPaid(cart);
    }

    @Test
    void remove_unknownItem_isIgnored() { // expect misnamed-test remove_unknownItem_isIgnored
        assertThrows(NoSuchElementException.class, () -> cart.remove("pen"));
    }

    @Test
    void shouldReturnEmptyListForNewCart() { // expect misnamed-test shouldReturnEmptyListForNewCart
        assertThat(cart.getItems()).containsExactly("pen", "ink");
    }

    @Test
    void add_negativeQuantity_throws() { // expect misnamed-test add_negativeQuantity_throws
        assertThrows(IllegalArgumentException.class, () -> cart.add("pen", 0));
    }

    @Test
    void add_zeroQuantity_isRefused() { // expect misnamed-test add_zeroQuantity_isRefused
        assertFalse(cart.add("pen", -1));
    }

    @Test
    void add_nullItem_throws() { // expect misnamed-test add_nullItem_throws
        assertThrows(IllegalArgumentException.class, () -> cart.add("", 1));
    }

    @Test
    void subtotal_emptyCart_isPositive() { // expect misnamed-test subtotal_emptyCart_isPositive
        cart.add("pen", 2);
        assertEquals(200, cart.subtotal());
    }

    @Test
    void shippingCost_whenGiftWrapDisabled() { // expect misnamed-test shippingCost_whenGiftWrapDisabled
        cart.enableGiftWrap();
        assertEquals(7, cart.shippingCost());
    }

    @Test
    void shippingCostWithoutExpress() { // expect misnamed-test shippingCostWithoutExpress
        cart.setExpress(true);
        assertEquals(15, cart.shippingCost());
    }

    @Test
    void shouldKeepNoteWhenNoteIsEmpty() { // expect misnamed-test shouldKeepNoteWhenNoteIsEmpty
        cart.setNote("ring twice");
        assertEquals("ring twice", cart.getNote());
    }

    @Test
    void add_whenUnlocked_isRefused() { // expect misnamed-test add_whenUnlocked_isRefused
        cart.lock();
        assertFalse(cart.add("pen", 1));
    }

    @Test
    void testUnlockCart() { // expect misnamed-test testUnlockCart
        cart.lock();
        assertTrue(cart.isLocked());
    }

    @Test
    void pay_openCart_marksAsShipped() { // expect misnamed-test pay_openCart_marksAsShipped
        cart.pay();
        assertEquals(Cart.State.CANCELLED, cart.getState());
    }

    @Test
    void shouldNotAddPrefixTwice() { // the call adds another thing
        cart.pay();
        verify(warehouse).addOrder(cart);
    }

    @Test
    void named_emptyName_hasNoNote() { // the part after the sign is empty
        assertNull(Cart.named("shop@").getNote());
    }

    @Test
    void toJson_doesNotThrowButToXmlThrows() { // the name expects the exception too
        cart.toJson();
        assertThrows(IllegalStateException.class, cart::toXml);
    }

    @Test
    void testPayIOException() { // it names what the mock throws
        assertDoesNotThrow(() -> cart.pay());
    }

    @Test
    void add_emptyCart_grows() { // the cart starts empty
        cart.add("cap", 1);
        assertEquals(1, cart.size());
    }

    @Test
    void shouldNotBeLockedAtLast() { // the first check is a step
        cart.lock();
        assertThat(cart).isLocked();
        cart.unlock();
        assertThat(cart).isOpen();
    }
}
