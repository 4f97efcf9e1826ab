import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.atomic.AtomicInteger;

public class WorkerPool {
    private final BlockingQueue<Runnable> queue = new LinkedBlockingQueue<>(100);
    private final List<Thread> workers = new ArrayList<>();
    private final AtomicInteger completed = new AtomicInteger();
    private volatile boolean accepting = true;

    public void spawn() { // false: opposite=killWorker action=countWorkers subject=spawnProcess unrelated=readManifest
        Thread thread = new Thread(this::loop, "worker-" + workers.size());
        workers.add(thread);
        thread.start();
    }

    private void loop() { // false: action=discardTasks unrelated=formatReport
        try {
            while (true) {
                queue.take().run();
                completed.incrementAndGet();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    public boolean offer(Runnable task) { // false: opposite=withdrawTask action=runImmediately unrelated=isDaemon
        return accepting && queue.offer(task);
    }

    public void scaleUpTo(int size) { // false: opposite=scaleDownTo action=reportSize subject=growQueueTo unrelated=rotateCredentials
        while (workers.size() < size) {
            spawn();
        }
    }

    public void quiesce() { // false: opposite=resumeAccepting action=flood unrelated=sampleCpu
        accepting = false;
    }

    public void interruptAll() { // false: action=renameAll subject=interruptCaller unrelated=persistQueue
        workers.forEach(Thread::interrupt);
    }

    public void awaitWorkers() throws InterruptedException { // false: action=launchWorkers subject=awaitUserInput unrelated=clearMetrics
        for (Thread worker : workers) {
            worker.join();
        }
    }

    public List<Runnable> drain() { // false: opposite=refillQueue action=peekTasks subject=drainWorkers unrelated=stackTraces
        List<Runnable> tasks = new ArrayList<>();
        queue.drainTo(tasks);
        return tasks;
    }

    public boolean isSaturated() { // false: opposite=hasSpareCapacity action=saturate subject=isTerminated unrelated=isFair
        return queue.remainingCapacity() == 0;
    }

    public long liveWorkers() { // false: opposite=deadWorkers action=reviveWorkers subject=queuedTasks unrelated=heapLimit
        return workers.stream().filter(Thread::isAlive).count();
    }

    public void removeDeadWorkers() { // false: opposite=removeLiveWorkers action=restartDeadWorkers subject=removeDeadLetters unrelated=tunePriority
        workers.removeIf(worker -> !worker.isAlive());
    }

    public int getAndResetCompleted() { // false: action=incrementCompleted subject=getAndResetFailed unrelated=processorCount
        return completed.getAndSet(0);
    }
}
