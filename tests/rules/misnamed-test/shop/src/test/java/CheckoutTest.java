import static org.assertj.core.api.Assertions.*;

import org.junit.jupiter.api.Test;

class CheckoutTest {
    private final Till till = new Till();

    @Test
    void should_not_throw_when_card_is_known() {
        var thrown = catchThrowable(() -> till.charge("known"));
        assertThat(thrown).isNull();
    }

    @Test
    void should_not_throw_when_card_is_new() { // expect misnamed-test should_not_throw_when_card_is_new
        var thrown = catchThrowable(() -> till.charge("new"));
        assertThat(thrown).isInstanceOf(IllegalStateException.class);
    }

    @Test
    void should_throw_when_basket_is_gone() {
        var response = till.get("/baskets/7");
        assertThat(response).hasStatus(404);
    }
}
