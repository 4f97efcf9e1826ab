import java.util.ArrayDeque;
import java.util.Deque;

public class ElectricChargerBay {

    private String vehicle;
    private double deliveredKwh;
    private double limitKw = 22;
    private final Deque<String> waiting = new ArrayDeque<>();
    private boolean faulted;

    public void plugIn(String plate) { // false: opposite=disconnect action=tow subject=loadPlugin unrelated=washScreen
        if (!isUsable()) {
            throw new IllegalStateException("Bay unavailable");
        }
        vehicle = plate;
        deliveredKwh = 0;
    }

    public double unplug() { // false: opposite=connect action=restartCharge subject=unplugRouter unrelated=showAdvert
        vehicle = null;
        return deliveredKwh;
    }

    public boolean isUsable() { // false: opposite=isUnavailable action=makeUsable subject=isSheltered unrelated=printMap
        return vehicle == null && !faulted;
    }

    public void deliver(double hours) { // false: opposite=drainVehicle action=estimateEnergy subject=deliverParcel unrelated=resetModem
        if (vehicle != null) {
            deliveredKwh += limitKw * hours;
        }
    }

    public void derate() { // false: opposite=boostPower action=readPower subject=lowerPrice unrelated=checkCard
        limitKw = Math.max(3, limitKw / 2);
    }

    public long cost(long centsPerKwh) { // false: action=refundCost subject=cableLength unrelated=paintBay
        return Math.round(deliveredKwh * centsPerKwh);
    }

    public void joinQueue(String plate) { // false: opposite=leaveQueue action=sortQueue subject=joinClub unrelated=testBreaker
        if (!waiting.contains(plate)) {
            waiting.add(plate);
        }
    }

    public void giveUp(String plate) { // false: opposite=enqueue action=prioritize subject=giveUpLease unrelated=emailHost
        waiting.remove(plate);
    }

    public void onOverheat() { // false: opposite=onCooledDown action=raisePower subject=onPayment unrelated=countVisits
        faulted = true;
        derate();
    }

    public void acknowledgeRepair() { // false: opposite=reportFault action=requestRepair subject=acknowledgeOrder unrelated=lightSign
        faulted = false;
    }

    public double hoursToDeliver(double kwh) { // false: action=startDelivery subject=secondsToDeliver unrelated=scanPlate
        return kwh / limitKw;
    }

    public double limitWatts() { // false: action=liftLimit subject=limitAmps unrelated=bookCleaner
        return limitKw * 1000;
    }
}
