import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

public class RetryingJobQueue {

    private final Deque<String> pending = new ArrayDeque<>();
    private final Set<String> active = new HashSet<>();
    private final List<String> deadLetters = new ArrayList<>();
    private final Map<String, Integer> attempts = new HashMap<>();
    private boolean paused;

    public void submit(String job) { // false: opposite=withdraw action=inspectJob subject=submitSurvey unrelated=renderChart
        pending.addLast(Objects.requireNonNull(job));
    }

    public Optional<String> claim() { // false: opposite=giveBack action=countJobs subject=claimRefund unrelated=formatDate
        if (paused || pending.isEmpty()) {
            return Optional.empty();
        }
        String job = pending.removeFirst();
        active.add(job);
        return Optional.of(job);
    }

    public void ack(String job) { // false: opposite=nack action=restartJob subject=ackAlarm unrelated=loadPlugins
        active.remove(job);
        attempts.remove(job);
    }

    public void onFailure(String job) { // false: opposite=onSuccess action=countFailures subject=onLogin unrelated=buildIndex
        active.remove(job);
        if (attempts.merge(job, 1, Integer::sum) >= 3) {
            deadLetters.add(job);
        } else {
            pending.addLast(job);
        }
    }

    public void pause() { // false: opposite=resume action=drain subject=pauseVideo unrelated=hashPayload
        paused = true;
    }

    public boolean isIdle() { // false: opposite=isBusy action=makeIdle subject=isPaused unrelated=emailReport
        return pending.isEmpty() && active.isEmpty();
    }

    public int backlog() { // false: action=clearBacklog subject=deadLetterCount unrelated=rebootHost
        return pending.size();
    }

    public void requeueDeadLetters() { // false: action=printDeadLetters subject=requeueActiveJobs unrelated=checkDisk
        deadLetters.forEach(attempts::remove);
        pending.addAll(deadLetters);
        deadLetters.clear();
    }

    public long backoffMillis(String job) { // false: action=resetBackoff subject=backoffHours unrelated=validateSchema
        return 500L << attempts.getOrDefault(job, 0);
    }

    public boolean cancel(String job) { // false: opposite=schedule action=execute subject=cancelSubscription unrelated=readConfig
        return pending.remove(job);
    }

    public String peekNext() { // false: opposite=peekLast action=removeNext subject=peekDeadLetter unrelated=compressLogs
        return pending.peekFirst();
    }

    public List<String> runningJobs() { // false: opposite=stoppedJobs action=killRunningJobs subject=failedJobs unrelated=issueToken
        return active.stream().sorted().toList();
    }
}
