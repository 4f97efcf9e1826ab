package health.renal.ward;

public enum AlarmType {

    AIR_BUBBLE,
    BLOOD_LEAK,
    CONDUCTIVITY,
    TEMPERATURE,
    MAINS_FAILURE
}
