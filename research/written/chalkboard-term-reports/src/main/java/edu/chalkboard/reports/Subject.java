package edu.chalkboard.reports;

public enum Subject {
    MATHS,
    PHYSICS,
    HISTORY,
    GEOGRAPHY,
    PHYSICAL_EDUCATION
}
