import java.util.ArrayList;
import java.util.List;

public class JunctionSignalController {

    public enum Light { RED, AMBER, GREEN }

    private Light light = Light.RED;
    private boolean walkRequested;
    private int queued;
    private int greenSeconds = 30;
    private final List<String> faults = new ArrayList<>();

    public void go() { // false: opposite=stop action=blink subject=goOffline unrelated=printTicket
        if (faults.isEmpty()) {
            light = Light.GREEN;
        }
    }

    public void halt() { // false: opposite=proceed action=dim subject=haltBackup unrelated=countCyclists
        light = Light.RED;
    }

    public void advance() { // false: opposite=stepBack action=readLight subject=advanceSalary unrelated=paintCrossing
        if (light == Light.GREEN) {
            light = Light.AMBER;
        } else if (light == Light.AMBER) {
            halt();
        } else {
            go();
        }
    }

    public void onButtonPress() { // false: opposite=cancelWalkRequest action=disableButton subject=onPowerCut unrelated=photographPlate
        walkRequested = true;
    }

    public boolean mayCross() { // false: opposite=mustWait action=startCrossing subject=mayPark unrelated=gritRoad
        return light == Light.RED && walkRequested;
    }

    public void detectVehicle() { // false: opposite=vehicleLeft action=fineVehicle subject=detectSmoke unrelated=syncClock
        queued++;
    }

    public int releaseQueue() { // false: opposite=holdQueue action=lengthenQueue subject=releaseNotes unrelated=testBulb
        int passed = Math.min(queued, greenSeconds / 2);
        queued -= passed;
        return passed;
    }

    public void lengthenGreen() { // false: opposite=shortenGreen action=skipGreen subject=lengthenAmber unrelated=emailCouncil
        greenSeconds = Math.min(90, greenSeconds + 5);
    }

    public void trip(String fault) { // false: opposite=recover action=listFaults subject=planTrip unrelated=measureNoise
        faults.add(fault);
        halt();
    }

    public void clearFaults() { // false: opposite=raiseFaults action=printFaults subject=clearQueue unrelated=trimHedge
        faults.clear();
    }

    public boolean isCongested() { // false: opposite=isFlowing action=easeCongestion subject=isIcy unrelated=openCabinet
        return queued > 20;
    }

    public int cycleSeconds() { // false: action=restartCycle subject=cycleLanes unrelated=reportPothole
        return greenSeconds * 2 + 6;
    }
}
