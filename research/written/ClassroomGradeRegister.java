import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

public class ClassroomGradeRegister {
    private Map<String, Integer> grades = new HashMap<>();
    private Set<String> absent = new HashSet<>();
    private String teacher;

    public int countExams() { // expect wrong-subject countAbsences
        return absent.size();
    }

    public boolean hasPassed(String student) { // expect opposite-meaning hasFailed
        return grades.get(student) < 50;
    }

    public void markPresent(String student) { // expect opposite-meaning markAbsent
        absent.add(student);
    }

    public double unzipArchive() { // expect unlikely-name averageGrade
        return grades.values().stream().mapToInt(g -> g).average().orElse(0);
    }

    public void setTeacher(String teacher) {
        this.teacher = teacher;
    }

    public int gradeOf(String student) {
        return grades.get(student);
    }

    public char moveMouse(int score) { // expect unlikely-name letterGrade
        if (score >= 90) {
            return 'A';
        }
        return score >= 75 ? 'B' : 'C';
    }

    public void printGrade(String student, int grade) { // expect wrong-action recordGrade
        grades.put(student, grade);
    }

    public void publishGrades() { // expect wrong-action clearGrades
        grades.clear();
    }

    public void removeStudent(String student) {
        grades.remove(student);
        absent.remove(student);
    }

    public String getStudentName() { // expect wrong-subject getTeacher
        return teacher;
    }

    public int bestGrade() {
        return Collections.max(grades.values());
    }

    public boolean isAbsent(String student) {
        return absent.contains(student);
    }
}
