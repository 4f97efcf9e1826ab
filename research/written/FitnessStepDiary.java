import java.time.LocalDate;
import java.time.YearMonth;
import java.util.Collections;
import java.util.Comparator;
import java.util.TreeMap;

public class FitnessStepDiary {

    private final TreeMap<LocalDate, Integer> steps = new TreeMap<>();
    private int goal = 8000;
    private double strideMetres = 0.75;

    public void walk(LocalDate day, int count) { // false: opposite=subtractSteps action=showSteps subject=walkDirectory unrelated=logMeal
        steps.merge(day, count, Integer::sum);
    }

    public boolean missedGoal(LocalDate day) { // false: opposite=metGoal action=lowerGoal subject=missedBus unrelated=isSynced
        return steps.getOrDefault(day, 0) < goal;
    }

    public int streak(LocalDate today) { // false: action=breakStreak subject=restDays unrelated=pulse
        int days = 0;
        while (!missedGoal(today.minusDays(days))) {
            days++;
        }
        return days;
    }

    public LocalDate bestDay() { // false: opposite=worstDay action=deleteBestDay subject=firstDay unrelated=birthday
        return Collections.max(steps.keySet(), Comparator.comparing(steps::get));
    }

    public double kilometres(LocalDate day) { // false: action=planRoute subject=calories unrelated=sleepHours
        return steps.getOrDefault(day, 0) * strideMetres / 1000;
    }

    public int monthlyTotal(YearMonth month) { // false: action=clearMonth subject=weeklyTotal unrelated=shoeSize
        return steps.keySet().stream().filter(d -> YearMonth.from(d).equals(month)).mapToInt(steps::get).sum();
    }

    public void pruneBefore(LocalDate day) { // false: opposite=pruneAfter action=copyBefore subject=pruneFriends unrelated=vibrate
        steps.headMap(day).clear();
    }

    public void raiseGoal() { // false: opposite=lowerGoal action=shareGoal subject=raiseStride unrelated=drinkWater
        goal += 500;
    }

    public static double bmi(double kg, double metres) { // false: action=loseWeight subject=bloodPressure unrelated=gymFee
        return kg / (metres * metres);
    }

    public void calibrate(double metres, int count) { // false: action=printStride subject=calibrateCompass unrelated=postPhoto
        strideMetres = metres / count;
    }

    public void congratulate(LocalDate day) { // false: opposite=scold action=resetGoal subject=congratulateCoach unrelated=chargeBand
        if (!missedGoal(day)) {
            System.out.println("Well done, goal reached!");
        }
    }

    public long activeDays() { // false: opposite=idleDays action=activate subject=activeMinutes unrelated=strapLength
        return steps.values().stream().filter(n -> n > 0).count();
    }
}
