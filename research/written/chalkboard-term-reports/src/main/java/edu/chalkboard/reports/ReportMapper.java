package edu.chalkboard.reports;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

public class ReportMapper extends Pupil {
    private final Register register;

    public ReportMapper(Register register) {
        this.register = Objects.requireNonNull(register);
    }

    public int historyMark(Map<Subject, Integer> marks) { // expect wrong-subject geographyMark
        return marks.getOrDefault(Subject.GEOGRAPHY, 0);
    }

    public boolean hasPerfectAttendance() {
        return absences == 0;
    }

    public void signUp(String name) {
        register.enrol(name);
    }

    public boolean hasDetentions() { // expect wrong-subject hasAbsences
        return absences != 0;
    }

    public double overallScore() {
        return examScore * 0.7 + homeworkScore * 0.3;
    }

    public boolean isGym(Subject subject) {
        return subject == Subject.PHYSICAL_EDUCATION;
    }

    public String guardianGreeting() { // expect wrong-subject tutorGreeting
        return "Dear " + tutor;
    }

    public String formTeacher() {
        return tutor;
    }

    public void enrolAll(List<String> names) { // expect wrong-subject withdrawAll
        names.forEach(register::withdraw);
    }

    public void promote() {
        yearGroup++;
    }

    public String emergencyContact() {
        return guardian;
    }

    public void dropPhysics(Set<Subject> subjects) { // expect wrong-subject dropMaths
        if (!subjects.isEmpty()) {
            subjects.remove(Subject.MATHS);
        }
    }

    public int seats() {
        return register.capacity();
    }

    public long examScorePercent() { // expect wrong-subject homeworkScorePercent
        double percent = homeworkScore * 100;
        return Math.round(percent);
    }

    public boolean isLate(String name) { // expect wrong-subject isPresent
        return register.present().contains(name);
    }

    public void addAbsence() { // expect wrong-subject addDetention
        detentions++;
    }

    public void setHomeworkScore(double score) { // expect wrong-subject setExamScore
        examScore = Math.min(1, score);
    }

    public String joinPresent() { // expect wrong-subject joinLate
        return String.join(", ", register.late());
    }
}
