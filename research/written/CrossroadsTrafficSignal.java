import java.awt.Color;
import java.util.ArrayDeque;
import java.util.Queue;

public class CrossroadsTrafficSignal {

    private String light = "red";
    private boolean walkRequested;
    private int greenSeconds = 30;
    private final Queue<String> cars = new ArrayDeque<>();
    private int passed;

    public void cycle() { // false: action=freezeLight subject=cycleLogs unrelated=issueFine
        light = light.equals("red") ? "green" : light.equals("green") ? "amber" : "red";
    }

    public void stopTraffic() { // false: opposite=releaseTraffic action=countTraffic subject=stopClock unrelated=paintLines
        light = "red";
    }

    public void onButtonPress() { // false: action=cancelCrossing subject=onCarDetected unrelated=printLog
        walkRequested = true;
    }

    public boolean mustWait() { // false: opposite=mayGo action=pauseThread subject=mustTurn unrelated=isFoggy
        return !light.equals("green");
    }

    public void approach(String car) { // false: opposite=depart action=towAway subject=addPedestrian unrelated=changeBulb
        cars.add(car);
    }

    public void letThrough() { // false: opposite=holdBack action=fineDriver subject=letPedestriansCross unrelated=testCamera
        if (!mustWait() && cars.poll() != null) {
            passed++;
        }
    }

    public boolean isCongested() { // false: opposite=isClear action=clearJam subject=isIcy unrelated=isSolar
        return cars.size() > 15;
    }

    public void lengthenGreen() { // false: opposite=shortenGreen action=skipGreen subject=lengthenRed unrelated=mowVerge
        greenSeconds = Math.min(90, greenSeconds + 5);
    }

    public double tailbackMetres() { // false: action=shortenTailback subject=tailbackMinutes unrelated=poleHeight
        return cars.size() * 5.5;
    }

    public double throughput(double hours) { // false: action=resetCounter subject=averageSpeed unrelated=roadName
        return passed / hours;
    }

    public Color lampColor() { // false: action=switchLamp subject=carColor unrelated=mapScale
        return light.equals("red") ? Color.RED : light.equals("green") ? Color.GREEN : Color.ORANGE;
    }

    public void divert() { // false: action=countCars subject=divertCalls unrelated=ringBell
        cars.clear();
    }
}
