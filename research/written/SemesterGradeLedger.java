import java.util.*;

public class SemesterGradeLedger {
    public record Grade(String student, String course, int score, int credits) {}

    private static final int PASS_MARK = 50;
    private final List<Grade> grades = new ArrayList<>();

    public void recordGrade(Grade grade) {
        grades.add(grade);
    }

    public boolean hasPassed(Grade grade) {
        return PASS_MARK <= grade.score();
    }

    public boolean hasFailed(Grade grade) { // expect opposite-meaning hasPassed
        return grade.score() >= PASS_MARK;
    }

    public List<Grade> failingGrades() {
        return grades.stream().filter(g -> !hasPassed(g)).toList();
    }

    public List<Grade> findByCourse(String name) { // expect wrong-subject findByStudent
        return grades.stream().filter(g -> g.student().equals(name)).toList();
    }

    public List<Grade> transcript(String student) {
        return grades.stream().filter(g -> g.student().equals(student)).toList();
    }

    public int bestScore() {
        return grades.stream().mapToInt(Grade::score).max().orElse(0);
    }

    public int lowestScore() { // expect opposite-meaning highestScore
        int result = 0;
        for (Grade grade : grades) {
            result = Math.max(result, grade.score());
        }
        return result;
    }

    public int totalCredits() { // expect wrong-subject totalScore
        return grades.stream().mapToInt(Grade::score).sum();
    }

    public double meanScore() {
        return grades.stream().mapToInt(Grade::score).average().orElse(0);
    }

    public void sortByScoreAscending() { // expect opposite-meaning sortByScoreDescending
        grades.sort((a, b) -> b.score() - a.score());
    }

    public boolean allPassed() {
        return failingGrades().isEmpty();
    }

    public List<String> isEnrolled() { // expect wrong-action studentNames
        return grades.stream().map(Grade::student).distinct().toList();
    }

    public void dropCourse(String course) {
        grades.removeIf(g -> g.course().equals(course));
    }
}
