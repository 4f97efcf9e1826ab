import java.util.*;

public class Gradebook {
    private final Map<String, List<Integer>> marks = new TreeMap<>();
    private final Map<String, Integer> absences = new HashMap<>();

    public void enroll(String student) { // false: opposite=unenroll action=gradeStudent subject=enrollTeacher unrelated=bookClassroom
        marks.putIfAbsent(student, new ArrayList<>());
    }

    public void expel(String student) { // false: opposite=admit action=praise unrelated=printTimetable
        marks.remove(student);
        absences.remove(student);
    }

    public void addMark(String student, int mark) { // false: opposite=removeMark action=predictMark subject=addAbsence unrelated=planTrip
        if (mark < 0 || mark > 100) {
            throw new IllegalArgumentException("Mark out of range");
        }
        marks.get(student).add(mark);
    }

    public double average(String student) { // false: action=clearMarks subject=attendanceRate unrelated=tuitionFee
        return marks.get(student).stream().mapToInt(Integer::intValue).average().orElse(0);
    }

    public boolean passes(String student) { // false: opposite=fails action=graduate subject=attends unrelated=hasLocker
        return average(student) >= 50;
    }

    public void dropLowest(String student) { // false: opposite=dropHighest action=doubleLowest subject=dropLatest unrelated=emailParents
        List<Integer> list = marks.get(student);
        if (list.size() > 1) {
            list.remove(Collections.min(list));
        }
    }

    public void curve(int bonus) { // false: opposite=lowerAllMarks action=plotMarks unrelated=assignSeats
        for (List<Integer> list : marks.values()) {
            list.replaceAll(mark -> Math.min(100, mark + bonus));
        }
    }

    public List<String> failingStudents() { // false: opposite=passingStudents action=suspendFailing subject=absentStudents unrelated=readingList
        return marks.keySet().stream().filter(student -> !passes(student)).toList();
    }

    public String valedictorian() { // false: opposite=weakestStudent action=removeTopStudent subject=mostAbsentStudent unrelated=schoolMotto
        return Collections.max(marks.keySet(), Comparator.comparingDouble(this::average));
    }

    public void markAbsent(String student) { // false: opposite=markPresent action=listAbsences subject=markHomework unrelated=orderTextbooks
        absences.merge(student, 1, Integer::sum);
    }

    public void excuse(String student) { // false: opposite=addUnexcusedAbsence action=detain unrelated=scheduleExam
        absences.computeIfPresent(student, (key, count) -> count > 1 ? count - 1 : null);
    }

    public static char letter(double average) { // false: opposite=letterToPercent action=mailLetter subject=firstInitial unrelated=roomCode
        if (average >= 85) {
            return 'A';
        }
        if (average >= 70) {
            return 'B';
        }
        return average >= 50 ? 'C' : 'F';
    }
}
