package art.claybarn.firing;

import java.util.ArrayList;
import java.util.List;

public abstract class Schedule {

    protected int rampMinutes;
    protected int soakMinutes;
    protected int coolMinutes;
    protected int target;
    protected final List<Pot> load = new ArrayList<>();
}
