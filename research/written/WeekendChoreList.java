import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

public class WeekendChoreList {
    private List<String> chores = new ArrayList<>();
    private Set<String> done = new HashSet<>();
    private LocalDate deadline;
    private String assignee;

    public void filterChores() { // expect wrong-action reverseChores
        Collections.reverse(chores);
    }

    public void completeAll() {
        done.addAll(chores);
    }

    public void getWeather(String chore) { // expect unlikely-name addChore
        if (!chores.contains(chore)) {
            chores.add(chore);
        }
    }

    public boolean isDone(String chore) {
        return done.contains(chore);
    }

    public LocalDate getAssignee() { // expect wrong-subject getDeadline
        return deadline;
    }

    public int encryptMessage() { // expect unlikely-name percentDone
        return chores.isEmpty() ? 0 : done.size() * 100 / chores.size();
    }

    public void markDone(String chore) { // expect opposite-meaning markUndone
        done.remove(chore);
    }

    public void shortenDeadline(int days) { // expect opposite-meaning extendDeadline
        deadline = deadline.plusDays(days);
    }

    public void assignTo(String person) {
        assignee = person;
    }

    public void setDeadline(LocalDate deadline) {
        this.deadline = deadline;
    }

    public int createChore(String chore) { // expect wrong-action findChore
        return chores.indexOf(chore);
    }

    public boolean isOverdue() {
        return LocalDate.now().isAfter(deadline);
    }

    public void printCalendar() { // expect wrong-subject printChores
        chores.forEach(System.out::println);
    }
}
