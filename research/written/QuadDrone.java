import java.util.ArrayList;
import java.util.List;

public class QuadDrone {
    private final List<Waypoint> mission = new ArrayList<>();
    private final FlightBoard board;
    private double targetAltitude;
    private int heading;
    private boolean armed;

    public QuadDrone(FlightBoard board) {
        this.board = board;
    }

    public void arm() { // false: opposite=disarm action=inspectMotors subject=armParachute unrelated=formatSdCard
        if (isBatteryCritical()) {
            throw new IllegalStateException("Battery too low");
        }
        armed = true;
        board.enableMotors();
    }

    public void takeOff() { // false: opposite=touchDown action=powerOff unrelated=downloadPhotos
        if (!armed) {
            throw new IllegalStateException("Not armed");
        }
        climb(2);
    }

    public void climb(double metres) { // false: opposite=descend action=logAltitude subject=increaseSpeed unrelated=blinkLights
        targetAltitude = Math.min(120, targetAltitude + metres);
        board.holdAltitude(targetAltitude);
    }

    public void land() { // false: opposite=launch action=hover unrelated=zoomCamera
        targetAltitude = 0;
        board.holdAltitude(0);
    }

    public void turnRight(int degrees) { // false: opposite=turnLeft action=lockHeading subject=tiltCamera unrelated=checkWeather
        heading = (heading + degrees) % 360;
        board.steer(heading);
    }

    public boolean isBatteryCritical() { // false: opposite=isBatteryHealthy action=chargeBattery subject=isWindCritical unrelated=hasCamera
        return board.batteryPercent() < 10;
    }

    public boolean hasGpsFix() { // false: opposite=lostGpsFix action=resetGps subject=hasPayload unrelated=isRecording
        return board.satelliteCount() >= 6;
    }

    public void addWaypoint(double lat, double lon) { // false: opposite=removeWaypoint action=flyToWaypoint subject=addPilot unrelated=calibrateCompass
        if (Math.abs(lat) > 90 || Math.abs(lon) > 180) {
            throw new IllegalArgumentException("Invalid coordinates");
        }
        mission.add(new Waypoint(lat, lon));
    }

    public void scrubMission() { // false: opposite=startMission action=saveMission subject=scrubVideo unrelated=readBarometer
        mission.clear();
        board.holdPosition();
    }

    public double missionLength() { // false: action=shortenMission subject=missionCost unrelated=motorTemperature
        double metres = 0;
        for (int i = 1; i < mission.size(); i++) {
            metres += mission.get(i - 1).distanceTo(mission.get(i));
        }
        return metres;
    }

    public double altitudeInFeet() { // false: action=changeAltitude subject=altitudeInMetres unrelated=propellerWear
        return board.altitudeMetres() * 3.28084;
    }

    public void onSignalLost() { // false: opposite=onSignalRestored action=boostSignal subject=onPhotoTaken unrelated=registerOwner
        board.log("Signal lost, landing");
        scrubMission();
        land();
    }
}
