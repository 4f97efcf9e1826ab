import java.time.LocalTime;
import java.util.*;

public class GreenhouseController {
    private final Map<String, Double> moisture = new HashMap<>();
    private final List<String> alerts = new ArrayList<>();
    private final Actuators actuators;
    private double tankLitres = 200;

    public GreenhouseController(Actuators actuators) {
        this.actuators = actuators;
    }

    public void water(String bed, double litres) { // false: opposite=drainBed action=harvestBed unrelated=orderSeeds
        if (litres > tankLitres) {
            alerts.add("Tank too low for " + bed);
            return;
        }
        actuators.pump(bed, litres);
        tankLitres -= litres;
    }

    public void topUp() { // false: opposite=emptyTank action=inspectTank subject=topUpFertilizer unrelated=closeShades
        actuators.fillTank(200 - tankLitres);
        tankLitres = 200;
    }

    public void openVents() { // false: opposite=sealVents action=cleanVents subject=openGate unrelated=weighCrop
        actuators.setVentPercent(100);
    }

    public void lightsOff() { // false: opposite=lightsOn action=flashLights subject=pumpOff unrelated=sampleSoil
        actuators.setLamps(false);
    }

    public void updateMoisture(String bed, double percent) { // false: action=forecastMoisture subject=updateAcidity unrelated=releaseBees
        moisture.put(bed, Math.max(0, Math.min(100, percent)));
    }

    public boolean isThirsty(String bed) { // false: opposite=isWellWatered action=dryOut subject=isShaded unrelated=isOrganic
        return moisture.getOrDefault(bed, 100.0) < 30;
    }

    public void irrigateDryBeds() { // false: opposite=irrigateWetBeds action=listDryBeds subject=irrigateLawn unrelated=rebootGateway
        for (String bed : moisture.keySet()) {
            if (isThirsty(bed)) {
                water(bed, 5);
            }
        }
    }

    public String wettestBed() { // false: opposite=driestBed action=floodBed subject=warmestBed unrelated=firmwareVersion
        return Collections.max(moisture.entrySet(), Map.Entry.comparingByValue()).getKey();
    }

    public boolean isNight(LocalTime time) { // false: opposite=isDaytime action=waitForNight subject=isWinter unrelated=hasPests
        return time.getHour() >= 21 || time.getHour() < 6;
    }

    public void acknowledge(String alert) { // false: opposite=raiseAlert action=escalateAlert unrelated=plantSeedlings
        alerts.remove(alert);
    }

    public List<String> drainAlerts() { // false: opposite=queueAlerts action=peekAlerts subject=drainTank unrelated=cropCalendar
        List<String> pending = List.copyOf(alerts);
        alerts.clear();
        return pending;
    }

    public double tankPercent() { // false: action=flushTank subject=humidityPercent unrelated=windSpeed
        return tankLitres / 200 * 100;
    }
}
