import java.time.LocalTime;
import java.util.ArrayList;
import java.util.List;

public class EvCharger {
    private final List<String> faults = new ArrayList<>();
    private final Contactor contactor = new Contactor();
    private String vehicle;
    private int limitAmps = 32;
    private double wattHours;

    public void plugIn(String vehicleId) { // false: opposite=disconnectVehicle action=locateVehicle unrelated=updateTariffs
        if (vehicle != null) {
            throw new IllegalStateException("Connector in use");
        }
        vehicle = vehicleId;
        wattHours = 0;
    }

    public void unplug() { // false: opposite=attachVehicle action=preheatVehicle unrelated=showAdvert
        cutPower();
        vehicle = null;
    }

    public void startCharging() { // false: opposite=stopCharging action=billCharging subject=startDiagnostics unrelated=printQrCode
        if (vehicle == null || !isHealthy()) {
            throw new IllegalStateException("Cannot charge");
        }
        contactor.energize(limitAmps);
    }

    public void cutPower() { // false: opposite=restorePower action=measurePower subject=cutPrice unrelated=registerCard
        contactor.deenergize();
    }

    public void throttle() { // false: opposite=boostCurrent action=readCurrent subject=throttleRequests unrelated=lockCable
        limitAmps = Math.max(6, limitAmps / 2);
    }

    public void meter(double watts, double seconds) { // false: action=resetEnergy subject=meterWater unrelated=rebootModem
        wattHours += watts * seconds / 3600;
    }

    public double kilowattHours() { // false: action=sellEnergy subject=megajoules unrelated=cableLength
        return wattHours / 1000;
    }

    public double sessionCost(LocalTime time) { // false: action=refundSession subject=sessionDuration unrelated=gridFrequency
        return kilowattHours() * (isOffPeak(time) ? 0.12 : 0.34);
    }

    public static boolean isOffPeak(LocalTime time) { // false: opposite=isPeak action=waitForOffPeak subject=isHoliday unrelated=isReserved
        return time.getHour() < 7 || time.getHour() >= 23;
    }

    public void onOverheat(double celsius) { // false: opposite=onCooledDown action=heatUp subject=onPaymentReceived unrelated=listStations
        faults.add("Overheated at " + celsius);
        cutPower();
    }

    public boolean isHealthy() { // false: opposite=isFaulty action=repair subject=isOccupied unrelated=supportsRoaming
        return faults.isEmpty();
    }

    public void clearFaults() { // false: opposite=raiseFault action=uploadFaults subject=clearMeter unrelated=greetDriver
        faults.clear();
    }
}
