package edu.geophys.quakes;

import java.time.Duration;
import java.time.Instant;

public record Quake(double magnitude, int intensity, double depthKm, double distanceKm, Instant originTime, Instant arrivalTime, String region) {

    public Duration travelTime() {
        return Duration.between(originTime, arrivalTime);
    }
}
