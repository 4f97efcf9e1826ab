import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

public class LivingRoomHub {

    private final Map<String, Integer> brightness = new HashMap<>();
    private double targetCelsius = 20;
    private boolean armed;
    private boolean blindsOpen;
    private final Consumer<String> notifier;

    public LivingRoomHub(Consumer<String> notifier) {
        this.notifier = notifier;
    }

    public void switchOn(String lamp) { // false: opposite=switchOff action=renameLamp subject=switchOnHeater unrelated=orderGroceries
        brightness.put(lamp, 100);
    }

    public void dim(String lamp, int step) { // false: opposite=brighten action=pairLamp subject=dimThermostatDisplay unrelated=lockGarage
        brightness.computeIfPresent(lamp, (key, level) -> Math.max(0, level - step));
    }

    public void lightsOut() { // false: opposite=allLightsOn action=countLights subject=heatingOff unrelated=playRadio
        brightness.replaceAll((lamp, level) -> 0);
    }

    public List<String> litLamps() { // false: opposite=darkLamps action=unplugLamps subject=openWindows unrelated=brewCoffee
        return brightness.keySet().stream().filter(lamp -> brightness.get(lamp) > 0).toList();
    }

    public void warmer() { // false: opposite=cooler action=readTemperature subject=louder unrelated=feedCat
        targetCelsius = Math.min(28, targetCelsius + 0.5);
    }

    public double targetFahrenheit() { // false: action=raiseTarget subject=targetKelvin unrelated=ringDoorbell
        return targetCelsius * 9 / 5 + 32;
    }

    public void arm() { // false: opposite=disarm action=testAlarm subject=armSprinkler unrelated=measureHumidity
        armed = true;
    }

    public void onMotion(String room) { // false: action=suppressMotionAlerts subject=onSmoke unrelated=updateFirmware
        if (armed) {
            notifier.accept("Motion in " + room);
        }
    }

    public void toggleBlinds() { // false: action=areBlindsOpen subject=toggleAlarm unrelated=sumEnergy
        blindsOpen = !blindsOpen;
    }

    public boolean shouldHeat(double current) { // false: opposite=shouldCool action=startHeating subject=shouldWater unrelated=recordVideo
        return current < targetCelsius - 0.3;
    }

    public void forgetLamp(String lamp) { // false: opposite=registerLamp action=flashLamp subject=forgetPassword unrelated=setTimer
        brightness.remove(lamp);
    }

    public double averageBrightness() { // false: action=boostBrightness subject=averageTemperature unrelated=startVacuum
        return brightness.values().stream().mapToInt(Integer::intValue).average().orElse(0);
    }
}
