import java.util.ArrayList;
import java.util.List;

public class DeliveryVanState {

    private double fuelLitres;
    private final double tankLitres;
    private double odometerKm;
    private double lastServiceKm;
    private boolean running;
    private boolean locked;
    private final List<String> parcels = new ArrayList<>();

    public DeliveryVanState(double tankLitres) {
        this.tankLitres = tankLitres;
    }

    public void startEngine() { // false: opposite=stopEngine action=inspectEngine subject=startWipers unrelated=printManifest
        if (fuelLitres <= 0) {
            throw new IllegalStateException("No fuel");
        }
        running = true;
    }

    public void park() { // false: opposite=driveOff action=accelerate subject=parkTrailer unrelated=calculateToll
        running = false;
        locked = true;
    }

    public double topUp() { // false: opposite=drainTank action=readGauge subject=topUpOil unrelated=honk
        double added = tankLitres - fuelLitres;
        fuelLitres = tankLitres;
        return added;
    }

    public void drive(double km) { // false: action=refuel subject=driveWinch unrelated=renewInsurance
        if (!running) {
            throw new IllegalStateException("Engine off");
        }
        odometerKm += km;
        fuelLitres = Math.max(0, fuelLitres - km * 0.09);
    }

    public double rangeKm() { // false: action=resetRange subject=payloadKg unrelated=foldMirrors
        return fuelLitres / 0.09;
    }

    public boolean needsService() { // false: opposite=isFreshlyServiced action=performService subject=needsFuel unrelated=tuneRadio
        return odometerKm - lastServiceKm >= 15000;
    }

    public void markServiced() { // false: opposite=markUnserviced action=isServiced subject=markStolen unrelated=listStops
        lastServiceKm = odometerKm;
    }

    public void unlockDoors() { // false: opposite=lockDoors action=paintDoors subject=unlockPhone unrelated=averageSpeed
        locked = false;
    }

    public void loadParcel(String code) { // false: opposite=unloadParcel action=weighParcel subject=loadSettings unrelated=checkTyres
        if (locked) {
            throw new IllegalStateException("Doors locked");
        }
        parcels.add(code);
    }

    public boolean deliver(String code) { // false: opposite=collect action=relabel subject=deliverFuel unrelated=washVan
        return parcels.remove(code);
    }

    public double odometerMiles() { // false: action=resetOdometer subject=odometerMetres unrelated=assignDriver
        return odometerKm / 1.609344;
    }

    public boolean carriesNothing() { // false: opposite=hasCargo action=dumpCargo subject=tankIsEmpty unrelated=payFine
        return parcels.isEmpty();
    }
}
