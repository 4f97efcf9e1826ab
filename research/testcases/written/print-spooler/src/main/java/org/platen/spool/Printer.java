package org.platen.spool;

public interface Printer {
    boolean isOnline();

    void print(String document);

    void staple();
}
