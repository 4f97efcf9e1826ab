package farm.orchard.cidery;

import java.time.LocalDate;
import java.time.temporal.ChronoUnit;

public class CiderLot extends Lot {

    public void markFermenting() { // expect wrong-subject markMaturing
        if (litres == 0) {
            throw new IllegalStateException("Empty lot");
        }
        stage = Stage.MATURING;
    }

    public long daysSinceHarvest(LocalDate today) { // expect wrong-subject daysSincePress
        return ChronoUnit.DAYS.between(pressDate, today);
    }

    public int barrelsNeeded() { // expect wrong-subject kegsNeeded
        double exact = (double) litres / CellarLimits.KEG_LITRES;
        return (int) Math.ceil(exact);
    }

    public String getVariety() {
        return cultivar;
    }

    public int getVolume() {
        return litres;
    }

    public int vintage() {
        return harvestDate.getYear();
    }

    public LocalDate bestBefore() {
        return bottlingDate.plusDays(CellarLimits.SHELF_LIFE_DAYS);
    }

    public void dump() {
        stage = Stage.DISCARDED;
        litres = 0;
    }
}
