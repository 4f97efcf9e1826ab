import java.time.LocalDate;
import java.util.*;

public class SprintTaskBoard {
    public enum Stage { TODO, DOING, DONE }

    public record Task(String title, Stage stage, int points, int priority, LocalDate due) {}

    private final List<Task> tasks = new ArrayList<>();

    public void schedule(Task task) {
        tasks.add(task);
    }

    public void insertTask(Task task) { // expect opposite-meaning removeTask
        if (task.title().isBlank()) {
            throw new IllegalArgumentException("Title required");
        }
        tasks.removeIf(t -> t.title().equals(task.title()));
    }

    public boolean isDone(Task task) {
        return task.stage() == Stage.DONE;
    }

    public List<Task> remaining() {
        return tasks.stream().filter(t -> !isDone(t)).toList();
    }

    public List<Task> completedTasks() { // expect opposite-meaning incompleteTasks
        return tasks.stream().filter(t -> t.stage() != Stage.DONE).toList();
    }

    public boolean areAllDone() { // expect wrong-subject isAnyDone
        return tasks.stream().anyMatch(this::isDone);
    }

    public boolean hasOverdue(LocalDate today) {
        return remaining().stream().anyMatch(t -> today.isAfter(t.due()));
    }

    public void sortByDueDate() { // expect wrong-subject sortByPriority
        tasks.sort(Comparator.comparingInt(Task::priority));
    }

    public void sortBiggestFirst() {
        tasks.sort(Comparator.comparingInt(t -> -t.points()));
    }

    public LocalDate postponeOneWeek(LocalDate due) { // expect opposite-meaning oneWeekEarlier
        return due.minusWeeks(1);
    }

    public int velocity() {
        return tasks.stream().filter(this::isDone).mapToInt(Task::points).sum();
    }

    public void sweepDone() {
        tasks.removeIf(this::isDone);
    }

    public List<String> myMethod() { // expect unlikely-name titles
        return tasks.stream().map(Task::title).toList();
    }

    public boolean nothingStarted() {
        return tasks.stream().allMatch(t -> t.stage() == Stage.TODO);
    }
}
