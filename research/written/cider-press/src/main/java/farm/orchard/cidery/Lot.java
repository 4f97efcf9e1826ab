package farm.orchard.cidery;

import java.time.LocalDate;
import lombok.Getter;

@Getter
public abstract class Lot {

    protected Stage stage = Stage.PRESSED;
    protected LocalDate harvestDate;
    protected LocalDate pressDate;
    protected LocalDate bottlingDate;
    protected int litres;
    protected String cultivar;
}
