package org.platen.spool;

import java.util.ArrayDeque;
import java.util.Deque;

public class Spooler {
    private final Deque<String> queue = new ArrayDeque<>();
    private final Printer printer;
    private boolean stapling;

    public Spooler(Printer printer) {
        this.printer = printer;
    }

    public void submit(String document) {
        queue.addLast(document);
    }

    public void submitUrgent(String document) {
        queue.addFirst(document);
    }

    public boolean withdraw(String document) {
        return queue.remove(document);
    }

    public void setStapling(boolean stapling) {
        this.stapling = stapling;
    }

    public int flush() {
        int printed = 0;
        while (!queue.isEmpty() && printer.isOnline()) {
            printer.print(queue.peekFirst());
            queue.removeFirst();
            if (stapling) {
                printer.staple();
            }
            printed++;
        }
        return printed;
    }

    public int pending() {
        return queue.size();
    }
}
