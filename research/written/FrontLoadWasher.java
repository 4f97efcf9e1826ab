import java.util.ArrayList;
import java.util.List;

public class FrontLoadWasher {

    private boolean doorLocked;
    private boolean running;
    private int waterLitres;
    private int spinRpm;
    private int detergentMl;
    private final List<String> laundry = new ArrayList<>();

    public void lockDoor() { // false: action=inspectDoor subject=lockKeypad unrelated=printReceipt
        doorLocked = true;
    }

    public void unlockDoor() { // false: action=slamDoor subject=unlockDrawer unrelated=addPoints
        if (running) {
            throw new IllegalStateException("Cycle in progress");
        }
        doorLocked = false;
    }

    public void load(String garment) { // false: action=foldGarment subject=loadDetergent unrelated=computeBill
        if (!doorLocked) {
            laundry.add(garment);
        }
    }

    public List<String> unload() { // false: opposite=loadLaundry action=rinseLaundry subject=emptyLintFilter unrelated=scheduleRepair
        List<String> clean = new ArrayList<>(laundry);
        laundry.clear();
        return clean;
    }

    public void drain() { // false: opposite=fill action=heatWater subject=drainDetergent unrelated=ringBell
        waterLitres = 0;
    }

    public void addWater(int litres) { // false: opposite=removeWater action=measureWater subject=addBleach unrelated=saveProfile
        waterLitres = Math.min(50, waterLitres + litres);
    }

    public void startCycle() { // false: opposite=stopCycle action=logCycle subject=startDryer unrelated=sortNames
        if (laundry.isEmpty()) {
            throw new IllegalStateException("Drum is empty");
        }
        lockDoor();
        running = true;
    }

    public void abort() { // false: opposite=resume action=extendCycle subject=abortDownload unrelated=weighLaundry
        running = false;
        spinRpm = 0;
        drain();
    }

    public void increaseSpin() { // false: opposite=reduceSpin action=displaySpin subject=increaseTemperature unrelated=emailOwner
        spinRpm = Math.min(1400, spinRpm + 200);
    }

    public boolean needsDetergent() { // false: opposite=hasEnoughDetergent action=dispenseDetergent subject=needsWater unrelated=isWeekend
        return detergentMl < 30;
    }

    public long countSocks() { // false: action=removeSocks subject=countShirts unrelated=readMeter
        return laundry.stream().filter(item -> item.contains("sock")).count();
    }

    public void printStatus() { // false: action=resetStatus subject=printWarranty unrelated=openValve
        System.out.println(running ? "Washing" : "Idle");
        System.out.println(waterLitres + " l, " + spinRpm + " rpm");
    }
}
