package city.tramline.fares;

import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.*;

import city.tramline.fares.Fares.Pass;
import city.tramline.fares.Fares.Rider;
import java.time.DayOfWeek;
import java.time.LocalDate;
import org.junit.Test;

public class FaresTest {
    private final Fares fares = new Fares();
    private final LocalDate today = LocalDate.of(2022, 9, 14);

    @Test
    public void adultPaysFullFare() {
        assertThat(fares.single(Rider.ADULT, 1), is(200));
    }

    @Test
    public void seniorPaysHalf() {
        assertThat(fares.single(Rider.SENIOR, 3), is(fares.single(Rider.ADULT, 3) / 2));
    }

    @Test
    public void seniorRidesFree() { // expect misnamed-test
        assertThat(fares.single(Rider.CHILD, 2), is(0));
    }

    @Test
    public void roundTripIsCheaperThanTwoSingles() {
        assertThat(2 * fares.single(Rider.ADULT, 2), greaterThan(fares.roundTrip(Rider.ADULT, 2)));
    }

    @Test
    public void roundTripCostsLessThanOneSingle() { // expect misnamed-test
        assertThat(fares.roundTrip(Rider.ADULT, 2), greaterThan(fares.single(Rider.ADULT, 2)));
    }

    @Test(expected = IllegalArgumentException.class)
    public void zeroZonesIsInvalid() {
        fares.single(Rider.ADULT, 0);
    }

    @Test(expected = IllegalArgumentException.class)
    public void roundTripRefusesTooManyZones() {
        fares.roundTrip(Rider.ADULT, 6);
    }

    @Test
    public void weekdayMorningIsPeak() {
        assertThat(fares.isPeak(DayOfWeek.TUESDAY, 8), is(true));
    }

    @Test
    public void saturdayMorningIsOffPeak() {
        assertThat(fares.isPeak(DayOfWeek.SATURDAY, 8), is(false));
    }

    @Test
    public void sundayMorningIsOffPeak() { // expect misnamed-test
        assertThat(fares.isPeak(DayOfWeek.SATURDAY, 9), is(false));
    }

    @Test
    public void passIsAdmittedOnItsExpiryDate() {
        assertThat(fares.admits(new Pass(today), today), is(true));
    }

    @Test
    public void expiredPassIsTurnedAway() {
        assertThat(fares.admits(new Pass(today.minusDays(1)), today), not(true));
    }

    @Test
    public void expiredPassIsAdmitted() { // expect misnamed-test
        Pass pass = new Pass(today.plusMonths(6));
        assertThat(fares.admits(pass, today), is(true));
    }

    @Test
    public void missingPassIsRefused() {
        assertThat(fares.admits(null, today), is(false));
    }
}
