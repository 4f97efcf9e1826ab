package health.renal.ward;

import java.util.ArrayList;
import java.util.List;
import lombok.Getter;

@Getter
public abstract class TreatmentRecord {

    protected double dryWeight;
    protected double preWeight;
    protected double postWeight;
    protected String nurse;
    protected String physician;
    protected final List<AlarmType> alarms = new ArrayList<>();
}
