package press.quarto.imposition;

import java.util.HashMap;
import java.util.Map;

public abstract class PrintJob {

    protected final Map<Ink, Double> coverage = new HashMap<>();
    protected String coverStock;
    protected String textStock;
    protected int ordered;
    protected int printed;
    protected int spoiled;
    protected PageSpec page;
}
