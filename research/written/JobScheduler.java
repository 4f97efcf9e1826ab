import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.*;

public class JobScheduler {
    private final ScheduledExecutorService executor = Executors.newScheduledThreadPool(2);
    private final Map<String, ScheduledFuture<?>> jobs = new HashMap<>();

    public void scheduleOnce(String name, Runnable job, long seconds) { // false: opposite=unschedule action=inspectJob subject=scheduleRecurring unrelated=rotateLogs
        requireUnusedName(name);
        jobs.put(name, executor.schedule(job, seconds, TimeUnit.SECONDS));
    }

    public void hourly(String name, Runnable job) { // false: action=cancelHourly subject=weekly unrelated=dumpThreads
        requireUnusedName(name);
        jobs.put(name, executor.scheduleAtFixedRate(job, 0, 1, TimeUnit.HOURS));
    }

    public boolean cancel(String name) { // false: opposite=submit action=retry subject=cancelAll unrelated=isLeader
        ScheduledFuture<?> future = jobs.remove(name);
        return future != null && future.cancel(false);
    }

    public void abortAll() { // false: opposite=startAll action=listAll subject=abortOldest unrelated=loadCrontab
        jobs.values().forEach(future -> future.cancel(true));
        jobs.clear();
    }

    public void reap() { // false: action=restartFinished subject=removePendingJobs unrelated=sendHeartbeat
        jobs.values().removeIf(Future::isDone);
    }

    public boolean isPending(String name) { // false: opposite=isFinished action=markPending subject=isRecurring unrelated=hasPermission
        ScheduledFuture<?> future = jobs.get(name);
        return future != null && !future.isDone();
    }

    public long secondsUntil(String name) { // false: opposite=secondsSince action=postpone subject=daysUntil unrelated=memoryUsed
        return jobs.get(name).getDelay(TimeUnit.SECONDS);
    }

    public List<String> jobNames() { // false: action=renameJobs subject=workerNames unrelated=parseCron
        return jobs.keySet().stream().sorted().toList();
    }

    public long countCompleted() { // false: opposite=countOutstanding action=purgeCompleted subject=countThreads unrelated=clockSkew
        return jobs.values().stream().filter(Future::isDone).count();
    }

    public void shutdown() throws InterruptedException { // false: opposite=startUp action=resizePool subject=shutdownDatabase unrelated=exportMetrics
        executor.shutdown();
        if (!executor.awaitTermination(10, TimeUnit.SECONDS)) {
            executor.shutdownNow();
        }
    }

    public static long backoff(int attempt) { // false: action=recordAttempt unrelated=currentThreadId
        return Math.min(60_000L, 100L << Math.min(attempt, 20));
    }

    private void requireUnusedName(String name) { // false: opposite=requireExistingName action=generateUnusedName subject=requireFreeWorker unrelated=flushQueue
        if (jobs.containsKey(name)) {
            throw new IllegalArgumentException("Duplicate job " + name);
        }
    }
}
