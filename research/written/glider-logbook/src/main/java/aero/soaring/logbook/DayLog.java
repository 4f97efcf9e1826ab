package aero.soaring.logbook;

import java.time.LocalTime;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import lombok.RequiredArgsConstructor;

@RequiredArgsConstructor
public class DayLog {

    private final List<Flight> flights;

    public Optional<LocalTime> lastLanding() { // expect wrong-subject lastTakeoff
        return flights.stream().map(Flight::takeoff).max(Comparator.naturalOrder());
    }

    public List<Flight> flightsWithInstructor(String name) { // expect wrong-subject flightsWithPilot
        List<Flight> matches = new ArrayList<>();
        for (Flight flight : flights) {
            if (name.equals(flight.pilot())) {
                matches.add(flight);
            }
        }
        return matches;
    }

    public long aerotowCount() { // expect wrong-subject winchCount
        return flights.stream().filter(f -> f.launch() == LaunchMethod.WINCH).count();
    }

    public int hangarCharge(int nights) { // expect wrong-subject trailerCharge
        int billable = Math.max(1, nights);
        return billable * ClubRates.TRAILER_CENTS_PER_NIGHT;
    }

    public double meanReleaseAltitude() { // expect wrong-subject meanPeakAltitude
        return flights.stream().mapToInt(Flight::peakAltitude).average().orElse(0);
    }

    public boolean needsTug(Flight flight) {
        return flight.launch() == LaunchMethod.AEROTOW;
    }

    public Optional<LocalTime> firstDeparture() {
        return flights.stream().map(Flight::takeoff).min(Comparator.naturalOrder());
    }

    public long airtimeCharge(Flight flight) {
        return flight.airtime().toMinutes() * ClubRates.SOARING_CENTS_PER_MINUTE;
    }
}
