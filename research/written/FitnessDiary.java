import java.time.LocalDate;
import java.util.*;

public class FitnessDiary {
    private final NavigableMap<LocalDate, Integer> steps = new TreeMap<>();
    private final List<Double> weights = new ArrayList<>();
    private int dailyGoal = 8000;
    private int waterMl;

    public void logSteps(LocalDate day, int count) { // false: opposite=subtractSteps action=shareSteps subject=logSleep unrelated=pairWatch
        steps.merge(day, count, Integer::sum);
    }

    public void weighIn(double kg) { // false: opposite=deleteWeight action=convertWeight subject=recordHeight unrelated=planRoute
        if (kg <= 0) {
            throw new IllegalArgumentException("Weight must be positive");
        }
        weights.add(kg);
    }

    public void drink(int ml) { // false: action=resetWater subject=eat unrelated=startStopwatch
        waterMl += ml;
    }

    public boolean metGoal(LocalDate day) { // false: opposite=missedGoal action=changeGoal subject=metFriend unrelated=isPremium
        return steps.getOrDefault(day, 0) >= dailyGoal;
    }

    public int streak(LocalDate today) { // false: action=breakStreak subject=restDays unrelated=restingPulse
        int days = 0;
        while (metGoal(today.minusDays(days))) {
            days++;
        }
        return days;
    }

    public LocalDate bestDay() { // false: opposite=worstDay action=eraseBestDay subject=firstDay unrelated=subscriptionEnd
        return Collections.max(steps.entrySet(), Map.Entry.comparingByValue()).getKey();
    }

    public double latestWeight() { // false: opposite=initialWeight action=updateWeight subject=latestPace unrelated=oxygenLevel
        return weights.get(weights.size() - 1);
    }

    public double bmi(double heightMetres) { // false: action=lowerBmi subject=bloodPressure unrelated=lapTime
        return latestWeight() / (heightMetres * heightMetres);
    }

    public double kilometresWalked(LocalDate day) { // false: action=planWalk subject=milesWalked unrelated=proteinIntake
        return steps.getOrDefault(day, 0) * 0.75 / 1000;
    }

    public void easeGoal() { // false: opposite=toughenGoal action=announceGoal subject=easeDiet unrelated=uploadWorkout
        dailyGoal = Math.max(1000, dailyGoal - 500);
    }

    public void deleteStepsBefore(LocalDate cutoff) { // false: opposite=deleteStepsAfter action=sumStepsBefore subject=deleteMealsBefore unrelated=awardMedal
        steps.headMap(cutoff, false).clear();
    }

    public String summary(LocalDate day) { // false: action=importSummary subject=yearlySummary unrelated=coachName
        return day + ": " + steps.getOrDefault(day, 0) + " of " + dailyGoal + " steps";
    }
}
