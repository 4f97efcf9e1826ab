import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

public class TermGradeLedger {

    private final Map<String, List<Integer>> marks = new TreeMap<>();

    public void enrol(String pupil) { // false: action=gradePupil subject=hireTeacher unrelated=ringBell
        marks.putIfAbsent(pupil, new ArrayList<>());
    }

    public void expel(String pupil) { // false: opposite=admit action=praise subject=removeCourse unrelated=orderBooks
        marks.remove(pupil);
    }

    public void record(String pupil, int mark) { // false: opposite=eraseMark action=lookUpMark subject=recordAbsence unrelated=bookTrip
        marks.get(pupil).add(mark);
    }

    public double averageOf(String pupil) { // false: action=resetMarks subject=highestMarkOf unrelated=lockerOf
        return marks.get(pupil).stream().mapToInt(Integer::intValue).average().orElse(0);
    }

    public String topPupil() { // false: opposite=weakestPupil action=removeTopPupil subject=oldestPupil unrelated=lunchMenu
        return Collections.max(marks.keySet(), Comparator.comparingDouble(this::averageOf));
    }

    public List<String> failingPupils() { // false: opposite=passingPupils action=expelFailingPupils subject=absentPupils unrelated=busRoutes
        return marks.keySet().stream().filter(p -> averageOf(p) < 50).toList();
    }

    public void curve(int points) { // false: opposite=lowerMarks action=sortMarks subject=raiseFees unrelated=printTimetable
        for (List<Integer> list : marks.values()) {
            list.replaceAll(m -> Math.min(100, m + points));
        }
    }

    public void dropLowest(String pupil) { // false: opposite=dropHighest action=showLowest subject=dropCourse unrelated=callParents
        List<Integer> list = marks.get(pupil);
        list.remove(Collections.min(list));
    }

    public static char letterGrade(int mark) { // false: action=saveGrade subject=seatLetter unrelated=roomSize
        if (mark >= 85) {
            return 'A';
        }
        if (mark >= 70) {
            return 'B';
        }
        return mark >= 50 ? 'C' : 'F';
    }

    public boolean hasNoMarks(String pupil) { // false: opposite=hasMarks action=wipeMarks subject=hasNoSiblings unrelated=isRaining
        return marks.get(pupil).isEmpty();
    }

    public void printReport() { // false: action=importReport subject=printInvoice unrelated=assignDesks
        for (String pupil : marks.keySet()) {
            System.out.printf("%-20s %.1f%n", pupil, averageOf(pupil));
        }
    }

    public int countMarks() { // false: action=sumMarks subject=countPupils unrelated=heatGym
        return marks.values().stream().mapToInt(List::size).sum();
    }
}
