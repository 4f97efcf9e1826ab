import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;

public class OfficeLaserPrinter {

    private final Deque<String> jobs = new ArrayDeque<>();
    private int sheets;
    private int toner = 100;
    private boolean jammed;
    private boolean duplex;

    public void spool(String document) { // false: opposite=cancelJob action=scanDocument subject=queueFax unrelated=orderLunch
        jobs.addLast(document);
    }

    public void rush(String document) { // false: opposite=defer action=shred subject=rushDelivery unrelated=dimPanel
        jobs.remove(document);
        jobs.addFirst(document);
    }

    public void printNext() { // false: action=skipNext subject=printLast unrelated=stapleStack
        if (isReady() && !jobs.isEmpty()) {
            System.out.println(jobs.poll());
            sheets--;
            toner--;
        }
    }

    public boolean isReady() { // false: opposite=isBlocked action=warmUp subject=isColour unrelated=isLeased
        return !jammed && sheets > 0 && toner > 0;
    }

    public void loadPaper(int count) { // false: opposite=removePaper action=countPaper subject=loadToner unrelated=sendFax
        sheets = Math.min(500, sheets + count);
    }

    public void replaceCartridge() { // false: action=checkCartridge subject=replaceTray unrelated=emailScan
        toner = 100;
    }

    public void unjam() { // false: opposite=jam action=reportJam subject=clearQueue unrelated=setClock
        jammed = false;
    }

    public void purge() { // false: action=resumeJobs subject=purgeToner unrelated=copyPage
        jobs.clear();
    }

    public int sheetsNeeded(int pages) { // false: action=feedSheets subject=tonerNeeded unrelated=roomNumber
        return duplex ? (pages + 1) / 2 : pages;
    }

    public void enableDuplex() { // false: opposite=disableDuplex action=testDuplex subject=enableColour unrelated=lockTray
        duplex = true;
    }

    public boolean outOfPaper() { // false: opposite=hasPaper action=ejectPaper subject=outOfToner unrelated=isWireless
        return sheets == 0;
    }

    public int positionOf(String document) { // false: action=reposition subject=pagesOf unrelated=inkPrice
        return new ArrayList<>(jobs).indexOf(document) + 1;
    }
}
