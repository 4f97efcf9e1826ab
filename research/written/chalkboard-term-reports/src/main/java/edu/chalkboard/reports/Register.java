package edu.chalkboard.reports;

import java.util.List;

public interface Register {
    List<String> present();

    List<String> late();

    void enrol(String name);

    void withdraw(String name);

    int capacity();
}
