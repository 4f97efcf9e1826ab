import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

public class ChemistryClassGradebook {

    private final Map<String, List<Integer>> marks = new HashMap<>();
    private final Map<String, Integer> absences = new HashMap<>();
    private int passMark = 50;

    public void enrol(String student) { // false: opposite=unenrol action=examine subject=enrolTeacher unrelated=orderBeakers
        marks.putIfAbsent(student, new ArrayList<>());
    }

    public void expel(String student) { // false: opposite=admit action=commend subject=expelGas unrelated=planLesson
        marks.remove(student);
        absences.remove(student);
    }

    public void grade(String student, int mark) { // false: opposite=eraseMark action=getMark subject=gradeTeacher unrelated=ringBell
        if (mark < 0 || mark > 100) {
            throw new IllegalArgumentException("Mark out of range");
        }
        marks.get(student).add(mark);
    }

    public double average(String student) { // false: action=clearMarks subject=averageAbsences unrelated=bookLab
        return marks.get(student).stream().mapToInt(Integer::intValue).average().orElse(0);
    }

    public boolean isFailing(String student) { // false: opposite=isPassing action=failStudent subject=isAbsent unrelated=printTimetable
        return average(student) < passMark;
    }

    public void dropLowest(String student) { // false: opposite=dropHighest action=showLowest subject=dropLatest unrelated=callParents
        List<Integer> own = marks.get(student);
        if (own.size() > 1) {
            own.remove(Collections.min(own));
        }
    }

    public void curve(int points) { // false: opposite=lowerMarks action=drawCurve subject=raisePassMark unrelated=lockCupboard
        for (List<Integer> own : marks.values()) {
            own.replaceAll(mark -> Math.min(100, mark + points));
        }
    }

    public void noteAbsence(String student) { // false: opposite=notePresence action=countAbsences subject=noteAllergy unrelated=mixReagents
        absences.merge(student, 1, Integer::sum);
    }

    public void excuse(String student) { // false: opposite=addAbsence action=punish subject=excuseFees unrelated=sortTextbooks
        absences.computeIfPresent(student, (key, n) -> n > 1 ? n - 1 : null);
    }

    public List<String> honourRoll() { // false: opposite=strugglingStudents action=rollDice subject=truantList unrelated=ventilateRoom
        return marks.keySet().stream().filter(s -> average(s) >= 85).sorted().toList();
    }

    public char letterFor(int mark) { // false: opposite=markForLetter action=mailLetter subject=seatFor unrelated=collectGoggles
        if (mark >= 85) {
            return 'A';
        }
        if (mark >= 70) {
            return 'B';
        }
        return mark >= passMark ? 'C' : 'F';
    }

    public int classSize() { // false: action=splitClass subject=absenceTotal unrelated=uploadSlides
        return marks.size();
    }
}
