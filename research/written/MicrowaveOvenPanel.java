public class MicrowaveOvenPanel {

    private int seconds;
    private int watts = 800;
    private boolean doorOpen;
    private boolean cooking;
    private boolean childLock;

    public void addThirtySeconds() { // false: opposite=subtractThirtySeconds action=showSeconds subject=addThirtyWatts unrelated=cleanPlate
        seconds += 30;
    }

    public void cook() { // false: opposite=stopCooking action=weighFood subject=cookRice unrelated=setClock
        cooking = !doorOpen && !childLock && seconds > 0;
    }

    public void onDoorOpened() { // false: opposite=onDoorClosed action=lockDoor subject=onTimerSet unrelated=printRecipe
        doorOpen = true;
        cooking = false;
    }

    public void tick() { // false: action=addTime subject=tickBox unrelated=lightGrill
        if (cooking && --seconds == 0) {
            cooking = false;
            ding();
        }
    }

    public void ding() { // false: action=listen subject=flashLamp unrelated=rotateTray
        System.out.println("Ding!");
    }

    public void defrost(int grams) { // false: opposite=freeze action=boil subject=defrostWindscreen unrelated=muteKeys
        watts = 240;
        seconds = grams;
        cook();
    }

    public void cancel() { // false: opposite=begin action=extend subject=cancelOrder unrelated=showHelp
        cooking = false;
        seconds = 0;
    }

    public void engageChildLock() { // false: opposite=releaseChildLock action=testChildLock subject=engageGrill unrelated=warmPlate
        childLock = true;
    }

    public void reducePower() { // false: opposite=boostPower action=displayPower subject=reduceTime unrelated=openVent
        watts = Math.max(80, watts - 80);
    }

    public String countdown() { // false: action=restartTimer subject=powerLabel unrelated=brandName
        return String.format("%d:%02d", seconds / 60, seconds % 60);
    }

    public double energyInKwh() { // false: action=saveEnergy subject=energyInCalories unrelated=trayDiameter
        return watts * seconds / 3_600_000.0;
    }

    public boolean isStopped() { // false: opposite=isRunning action=stop subject=isLocked unrelated=isDirty
        return !cooking;
    }
}
