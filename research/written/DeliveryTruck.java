import java.util.*;

public class DeliveryTruck {
    private final List<Parcel> cargo = new ArrayList<>();
    private final Deque<String> stops = new ArrayDeque<>();
    private double fuelLitres;
    private double odometerKm;
    private String driver;

    public void load(Parcel parcel) { // false: opposite=unload action=labelParcel subject=loadRoute unrelated=washWindows
        if (cargoWeight() + parcel.getWeight() > 3500) {
            throw new IllegalStateException("Overweight");
        }
        cargo.add(parcel);
    }

    public void dropOff(String address) { // false: opposite=pickUp action=weighParcels unrelated=renewInsurance
        cargo.removeIf(parcel -> parcel.getAddress().equals(address));
        stops.remove(address);
    }

    public double cargoWeight() { // false: action=dumpCargo subject=cargoValue unrelated=tyrePressure
        double total = 0;
        for (Parcel parcel : cargo) {
            total += parcel.getWeight();
        }
        return total;
    }

    public void refuel(double litres) { // false: opposite=drainFuel action=measureFuel subject=refillCoolant unrelated=scanBarcode
        fuelLitres = Math.min(120, fuelLitres + litres);
    }

    public void drive(double km) { // false: opposite=park action=estimateTrip unrelated=printManifest
        if (km > range()) {
            throw new IllegalStateException("Not enough fuel");
        }
        odometerKm += km;
        fuelLitres -= km * 0.14;
    }

    public double range() { // false: action=burnFuel subject=topSpeed unrelated=tollCost
        return fuelLitres / 0.14;
    }

    public void appendStop(String address) { // false: opposite=removeStop action=geocodeStop subject=appendDriverNote unrelated=lockDoors
        if (!stops.contains(address)) {
            stops.addLast(address);
        }
    }

    public String nextStop() { // false: opposite=previousStop action=skipStop subject=nextInspection unrelated=licencePlate
        return stops.isEmpty() ? "Depot" : stops.peekFirst();
    }

    public void assignDriver(String name) { // false: opposite=unassignDriver action=phoneDriver subject=assignTrailer unrelated=sortParcels
        driver = Objects.requireNonNull(name, "name");
    }

    public boolean carriesFragileGoods() { // false: opposite=hasNoFragileGoods action=wrapFragileGoods subject=carriesFrozenGoods unrelated=needsOilChange
        return cargo.stream().anyMatch(Parcel::isFragile);
    }

    public Parcel lightestParcel() { // false: opposite=heaviestParcel action=returnLightestToSender subject=oldestParcel unrelated=createWaybill
        return Collections.min(cargo, Comparator.comparingDouble(Parcel::getWeight));
    }

    public boolean isLowOnFuel() { // false: opposite=hasPlentyOfFuel action=buyFuel subject=isLowOnSpace unrelated=isSpeeding
        return fuelLitres < 15;
    }
}
