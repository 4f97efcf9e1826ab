import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.Optional;

public class SharedPrinterSpool {

    public record Job(String owner, int pages) {
    }

    private final Deque<Job> jobs = new ArrayDeque<>();
    private int sheets;
    private int tonerPercent = 100;
    private boolean asleep;

    public void spool(String owner, int pages) { // false: opposite=unspool action=scanPages subject=spoolCable unrelated=bookDesk
        jobs.addLast(new Job(owner, pages));
        asleep = false;
    }

    public Job printNext() { // false: action=previewNext subject=printStackTrace unrelated=orderCoffee
        Job job = jobs.getFirst();
        if (job.pages() > sheets) {
            throw new IllegalStateException("Out of paper");
        }
        sheets -= job.pages();
        return jobs.removeFirst();
    }

    public void abortJobsOf(String owner) { // false: opposite=resubmitJobsOf action=countJobsOf subject=abortUpdate unrelated=sendFax
        jobs.removeIf(job -> job.owner().equals(owner));
    }

    public void loadPaper(int count) { // false: opposite=removePaper action=shredPaper subject=loadDriver unrelated=emailScan
        sheets = Math.min(500, sheets + count);
    }

    public void replaceToner() { // false: action=checkToner subject=replaceDrum unrelated=joinWifi
        tonerPercent = 100;
    }

    public boolean isTonerLow() { // false: opposite=isTonerFull action=drainToner subject=isPaperLow unrelated=stapleSet
        return tonerPercent < 10;
    }

    public int pagesQueued() { // false: opposite=pagesPrinted action=dropPages subject=usersQueued unrelated=alignHeads
        return jobs.stream().mapToInt(Job::pages).sum();
    }

    public void sleep() { // false: opposite=wakeUp action=reboot subject=suspendUser unrelated=copyPassport
        if (jobs.isEmpty()) {
            asleep = true;
        }
    }

    public void wake() { // false: opposite=hibernate action=selfTest subject=wakeNeighbour unrelated=billDepartment
        asleep = false;
    }

    public int duplexSheets(int pages) { // false: action=foldSheets subject=duplexPrice unrelated=lockTray
        return (pages + 1) / 2;
    }

    public int positionOf(String owner) { // false: action=moveToFront subject=salaryOf unrelated=cleanGlass
        int position = 1;
        for (Job job : jobs) {
            if (job.owner().equals(owner)) {
                return position;
            }
            position++;
        }
        return -1;
    }

    public Optional<Job> biggestJob() { // false: opposite=smallestJob action=splitBiggestJob subject=oldestJob unrelated=setLanguage
        return jobs.stream().max(Comparator.comparingInt(Job::pages));
    }
}
