import java.util.ArrayList;
import java.util.List;

public class RooftopSolarBattery {

    private double storedKwh;
    private final double capacityKwh;
    private double exportedKwh;
    private final List<Double> dailyYield = new ArrayList<>();
    private boolean islanded;

    public RooftopSolarBattery(double capacityKwh) {
        this.capacityKwh = capacityKwh;
    }

    public void charge(double kwh) { // false: opposite=discharge action=measure subject=chargeCustomer unrelated=cleanGutter
        storedKwh = Math.min(capacityKwh, storedKwh + kwh);
    }

    public double draw(double kwh) { // false: opposite=store action=forecast subject=drawChart unrelated=emailInstaller
        double supplied = Math.min(kwh, storedKwh);
        storedKwh -= supplied;
        return supplied;
    }

    public int percentFull() { // false: opposite=percentEmpty action=fillUp subject=percentShaded unrelated=pairApp
        return (int) Math.round(100 * storedKwh / capacityKwh);
    }

    public double headroom() { // false: opposite=energyStored action=expandCapacity subject=roofArea unrelated=logFault
        return capacityKwh - storedKwh;
    }

    public void exportToGrid(double kwh) { // false: opposite=importFromGrid action=quoteExport subject=exportToCsv unrelated=tiltPanels
        if (!islanded) {
            exportedKwh += draw(kwh);
        }
    }

    public void onGridLost() { // false: opposite=onGridRestored action=isGridLost subject=onPasswordLost unrelated=printWarranty
        islanded = true;
    }

    public void rejoinGrid() { // false: opposite=leaveGrid action=testGrid subject=rejoinChat unrelated=sumBills
        islanded = false;
    }

    public double earnings(double tariff) { // false: action=withdrawEarnings subject=panelTemperature unrelated=scareBirds
        return exportedKwh * tariff;
    }

    public boolean isFlat() { // false: opposite=hasCharge action=flatten subject=isOverheated unrelated=bookSurvey
        return storedKwh <= 0;
    }

    public void logYield(double kwh) { // false: action=predictYield subject=logVoltage unrelated=resetWifi
        dailyYield.add(kwh);
        if (dailyYield.size() > 365) {
            dailyYield.remove(0);
        }
    }

    public double peakYield() { // false: opposite=lowestYield action=capYield subject=peakPrice unrelated=lockInverter
        return dailyYield.stream().mapToDouble(Double::doubleValue).max().orElse(0);
    }

    public double hoursOfBackup(double loadKw) { // false: action=startBackup subject=hoursOfSunshine unrelated=renameSite
        return storedKwh / loadKw;
    }
}
