package health.renal.ward;

import java.util.Objects;

public class Treatment extends TreatmentRecord {

    public void setPostWeight(double kilograms) { // expect wrong-subject setPreWeight
        if (kilograms <= 0) {
            throw new IllegalArgumentException("Invalid weight");
        }
        this.preWeight = kilograms;
    }

    public void assignNurse(String staffId) { // expect wrong-subject assignPhysician
        physician = Objects.requireNonNull(staffId);
    }

    public boolean hadBloodLeakAlarm() { // expect wrong-subject hadAirBubbleAlarm
        return alarms.contains(AlarmType.AIR_BUBBLE);
    }

    public void raiseTemperatureAlarm() { // expect wrong-subject raiseConductivityAlarm
        AlarmType type = AlarmType.CONDUCTIVITY;
        if (!alarms.contains(type)) {
            alarms.add(type);
        }
    }

    public String getDoctor() {
        return physician;
    }

    public double getTargetWeight() {
        return dryWeight;
    }

    public double fluidRemoved() {
        return preWeight - postWeight;
    }

    public boolean hadPowerCut() {
        return alarms.contains(AlarmType.MAINS_FAILURE);
    }
}
