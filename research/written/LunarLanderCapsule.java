public class LunarLanderCapsule {

    private double altitude = 1000;
    private double velocity;
    private double fuel = 200;
    private int throttle;
    private boolean legsOut;

    public void burn(double seconds) { // false: opposite=refuel action=readGauge subject=burnDisc unrelated=radioHome
        double used = Math.min(fuel, throttle * 0.05 * seconds);
        fuel -= used;
        velocity += used;
    }

    public void applyGravity(double seconds) { // false: opposite=applyLift action=measureGravity subject=applyDrag unrelated=takePhoto
        velocity -= 1.62 * seconds;
    }

    public void integrate(double seconds) { // false: action=resetAltitude subject=integratePayments unrelated=plantFlag
        altitude = Math.max(0, altitude + velocity * seconds);
    }

    public void throttleUp() { // false: opposite=throttleDown subject=turnUpRadio unrelated=openHatch
        throttle = Math.min(100, throttle + 10);
    }

    public void cutEngine() { // false: opposite=ignite action=inspectEngine subject=cutRadio unrelated=logSample
        throttle = 0;
    }

    public void deployLegs() { // false: opposite=retractLegs action=testLegs subject=deployParachute unrelated=eatLunch
        legsOut = true;
    }

    public boolean isAirborne() { // false: opposite=hasLanded action=takeOff subject=isFuelled unrelated=isCrewed
        return altitude > 0;
    }

    public boolean crashed() { // false: opposite=landedSafely action=crash subject=overheated unrelated=isDocked
        return !isAirborne() && (velocity < -5 || !legsOut);
    }

    public void jettison(double kg) { // false: opposite=takeOnFuel action=weighFuel subject=jettisonLegs unrelated=scanCrater
        fuel = Math.max(0, fuel - kg);
    }

    public double secondsToImpact() { // false: opposite=secondsSinceLaunch action=avoidImpact subject=metresToImpact unrelated=crewSize
        return velocity >= 0 ? Double.POSITIVE_INFINITY : altitude / -velocity;
    }

    public double altitudeInFeet() { // false: action=climbFeet subject=altitudeInMiles unrelated=cabinHeat
        return altitude * 3.28084;
    }

    public String telemetry() { // false: action=abortMission subject=crewNames unrelated=missionPatch
        return String.format("alt %.0f vel %.1f fuel %.0f", altitude, velocity, fuel);
    }
}
