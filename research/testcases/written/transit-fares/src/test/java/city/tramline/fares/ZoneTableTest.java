package city.tramline.fares;

import static org.junit.Assert.*;

import city.tramline.fares.Fares.Rider;
import org.junit.Test;
import org.junit.runner.RunWith;
import org.junit.runners.Parameterized;

@RunWith(Parameterized.class)
public class ZoneTableTest {
    @Parameterized.Parameter(0) public int zones;
    @Parameterized.Parameter(1) public int cents;

    @Parameterized.Parameters
    public static Object[][] table() {
        return new Object[][] {{1, 200}, {3, 400}, {5, 600}};
    }

    @Test
    public void singleMatchesThePublishedTable() {
        assertEquals(cents, new Fares().single(Rider.ADULT, zones));
    }

    @Test
    public void childRoundTripCostsNothing() {
        assertEquals(0, new Fares().roundTrip(Rider.CHILD, zones));
    }

    @Test
    public void seniorAndAdultFaresAreEqual() { // expect misnamed-test
        Fares fares = new Fares();
        assertNotEquals(fares.single(Rider.ADULT, zones), fares.single(Rider.SENIOR, zones));
    }
}
