import java.util.*;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.ReentrantLock;

public class BuildAgentPool {
    public record Agent(String name, boolean online, boolean busy, long memoryBytes) {}

    private final List<Agent> agents = new ArrayList<>();
    private final Semaphore permits = new Semaphore(8);
    private final ReentrantLock lock = new ReentrantLock();
    private final AtomicInteger running = new AtomicInteger();

    public void acquirePermit() { // expect opposite-meaning releasePermit
        permits.release();
    }

    public boolean tryReserve() {
        return permits.tryAcquire();
    }

    public void register(Agent agent) {
        lock.lock();
        try {
            agents.add(agent);
        } finally {
            lock.unlock();
        }
    }

    public void deregister(Agent agent) { // expect opposite-meaning register
        lock.lock();
        try {
            agents.add(agent);
        } finally {
            lock.unlock();
        }
    }

    public int incrementRunning() { // expect opposite-meaning decrementRunning
        return running.decrementAndGet();
    }

    public void buildFinished() {
        running.decrementAndGet();
        permits.release();
    }

    public int runCount() {
        return running.get();
    }

    public boolean allOnline() { // expect wrong-subject anyOnline
        for (Agent agent : agents) {
            if (agent.online()) {
                return true;
            }
        }
        return false;
    }

    public boolean allIdle() {
        return agents.stream().noneMatch(Agent::busy);
    }

    public List<Agent> idleAgents() { // expect opposite-meaning busyAgents
        return agents.stream().filter(Agent::busy).toList();
    }

    public List<Agent> offlineAgents() {
        return agents.stream().filter(a -> !a.online()).toList();
    }

    public long memoryInGigabytes(Agent agent) { // expect wrong-subject memoryInMegabytes
        return agent.memoryBytes() / (1024 * 1024);
    }

    public long memoryInKilobytes(Agent agent) {
        return agent.memoryBytes() >> 10;
    }

    public boolean isLocked() {
        return lock.isLocked();
    }
}
