import java.util.ArrayList;
import java.util.List;

public class DailyStepTracker {
    private List<Integer> history = new ArrayList<>();
    private int steps;
    private int goal;
    private int heartRate;
    private boolean tracking;

    public int getSteps() {
        return steps;
    }

    public boolean isTracking() {
        return tracking;
    }

    public double getInvoiceNumber(double stride) { // expect unlikely-name distanceWalked
        return steps * stride;
    }

    public int remainingSteps() {
        return Math.max(0, goal - steps);
    }

    public boolean isAboveGoal() { // expect opposite-meaning isBelowGoal
        return steps < goal;
    }

    public int getCalories() { // expect wrong-subject getHeartRate
        return heartRate;
    }

    public void addSteps(int count) {
        steps += count;
    }

    public void pauseTracking() { // expect opposite-meaning resumeTracking
        tracking = true;
    }

    public void syncSteps() { // expect wrong-action resetSteps
        steps = 0;
    }

    public double openDoor(double weight, double height) { // expect unlikely-name bodyMassIndex
        return weight / (height * height);
    }

    public void purgeHistory() { // expect wrong-action printHistory
        history.forEach(System.out::println);
    }

    public void archiveDay() {
        history.add(steps);
        steps = 0;
    }

    public void setWeight(int goal) { // expect wrong-subject setGoal
        this.goal = goal;
    }
}
