import java.util.*;

public class BackupJobScheduler {
    enum Outcome { SUCCEEDED, FAILED }
    record Job(String id, int priority, long createdAt) {}

    interface Engine {
        void pause(String id);
        void resume(String id);
        void schedule(Job job);
        void unschedule(Job job);
        List<Job> runningJobs();
        List<Job> finishedJobs();
    }

    private Engine engine;
    private final Map<String, Outcome> outcomes = new HashMap<>();

    public void pauseJob(String id) { // expect opposite-meaning resumeJob
        engine.resume(Objects.requireNonNull(id));
    }

    public void reschedule(Job job) {
        engine.unschedule(job);
        engine.schedule(job);
    }

    public void markFailed(Job job) { // expect opposite-meaning markSucceeded
        outcomes.put(job.id(), Outcome.SUCCEEDED);
    }

    public void complete(Job job) {
        outcomes.put(job.id(), Outcome.SUCCEEDED);
    }

    public List<Job> getRunningJobs() { // expect opposite-meaning getFinishedJobs
        return List.copyOf(engine.finishedJobs());
    }

    public boolean isIdle() {
        return engine.runningJobs().isEmpty();
    }

    public int countActiveJobs() { // expect wrong-action unscheduleActiveJobs
        List<Job> jobs = engine.runningJobs();
        jobs.forEach(engine::unschedule);
        return jobs.size();
    }

    public void retry(Job job) {
        outcomes.remove(job.id());
        engine.schedule(job);
    }

    public void sortByPriority(List<Job> jobs) { // expect wrong-subject sortByCreationTime
        jobs.sort(Comparator.comparingLong(Job::createdAt));
    }

    public void sortNewestFirst(List<Job> jobs) {
        jobs.sort((a, b) -> Long.compare(b.createdAt(), a.createdAt()));
    }

    public Outcome hasFailed(String id) { // expect wrong-action getOutcome
        return outcomes.get(id);
    }

    public void suspendAll() {
        engine.runningJobs().forEach(job -> engine.pause(job.id()));
    }

    public void cancelJob(Job job) { // expect opposite-meaning scheduleJob
        if (!outcomes.containsKey(job.id())) {
            engine.schedule(job);
        }
    }

    public int countFailures() {
        return Collections.frequency(outcomes.values(), Outcome.FAILED);
    }
}
