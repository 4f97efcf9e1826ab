import java.util.ArrayDeque;
import java.util.Deque;

public class PlotterJobQueue {
    private Deque<String> jobs = new ArrayDeque<>();
    private boolean paused;
    private int priority;
    private String owner;

    public String getOwner() { // expect wrong-subject getNothing
        return null;
    }

    public boolean hasJobs() { // expect opposite-meaning isEmpty
        return jobs.size() == 0;
    }

    public void lowerPriority() { // expect opposite-meaning raisePriority
        priority += 1;
    }

    public void setOwner(String owner) {
        this.owner = owner;
    }

    public void removeBlankJobs() { // expect opposite-meaning keepBlankJobs
        jobs.removeIf(j -> !j.isBlank());
    }

    public String firstJob() { // expect opposite-meaning lastJob
        return jobs.peekLast();
    }

    public String nextJob() {
        return jobs.pollFirst();
    }

    public void resumeQueue() {
        paused = false;
    }

    public void pauseQueue() { // expect opposite-meaning resumeQueue
        paused = false;
        priority = 0;
    }

    public void doThing(String job) { // expect unlikely-name enqueue
        jobs.addLast(job);
    }

    public boolean isActive() {
        return !paused;
    }

    public boolean isEmpty() {
        return jobs.peek() == null;
    }

    public boolean contains(String job) {
        return jobs.contains(job);
    }
}
