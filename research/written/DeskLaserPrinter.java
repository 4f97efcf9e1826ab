import java.util.ArrayDeque;
import java.util.Deque;

public class DeskLaserPrinter {
    private Deque<String> jobs = new ArrayDeque<>();
    private int paper;
    private int toner;
    private boolean online;
    private boolean duplex;

    public String peekJob() {
        return jobs.peekFirst();
    }

    public void connect() { // expect opposite-meaning disconnect
        online = false;
    }

    public int getTonerLevel() {
        return toner;
    }

    public void loadPaper(int sheets) {
        paper += sheets;
    }

    public void refillPaper() { // expect wrong-subject refillToner
        toner = 100;
    }

    public String sortNumbers() { // expect unlikely-name statusText
        return online ? "Ready" : "Offline";
    }

    public boolean isOnline() {
        return online;
    }

    public void queryDuplex() { // expect wrong-action toggleDuplex
        duplex = !duplex;
    }

    public boolean hasPendingJobs() {
        return !jobs.isEmpty();
    }

    public void dequeueJob(String job) { // expect opposite-meaning enqueueJob
        jobs.addLast(job);
    }

    public int feedCat(int pages) { // expect unlikely-name sheetsNeeded
        return duplex ? (pages + 1) / 2 : pages;
    }

    public void resumeJobs() { // expect wrong-action cancelJobs
        jobs.clear();
    }

    public boolean isOutOfInk() { // expect wrong-subject isOutOfPaper
        return paper == 0;
    }
}
