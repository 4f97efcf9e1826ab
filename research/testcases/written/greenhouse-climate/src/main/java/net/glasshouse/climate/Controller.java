package net.glasshouse.climate;

import java.util.ArrayList;
import java.util.List;

public class Controller {
    public enum Action { HEAT, VENT, IDLE }

    private final List<String> alarms = new ArrayList<>();
    private int minimum = 12;
    private int maximum = 28;
    private boolean heaterEnabled = true;

    public Action react(int celsius) {
        if (celsius < 0) {
            alarms.add("frost");
        }
        if (celsius < minimum) {
            return heaterEnabled ? Action.HEAT : Action.IDLE;
        }
        return celsius > maximum ? Action.VENT : Action.IDLE;
    }

    public void setMinimum(int value) {
        if (value >= maximum) {
            throw new IllegalArgumentException("minimum too high");
        }
        minimum = value;
    }

    public void setMaximum(int value) {
        if (value <= minimum) {
            throw new IllegalArgumentException("maximum too low");
        }
        maximum = value;
    }

    public int getMinimum() {
        return minimum;
    }

    public int getMaximum() {
        return maximum;
    }

    public void setHeaterEnabled(boolean enabled) {
        heaterEnabled = enabled;
    }

    public List<String> alarms() {
        return alarms;
    }
}
