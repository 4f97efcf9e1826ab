package edu.chalkboard.reports;

public abstract class Pupil {
    protected int absences;
    protected int detentions;
    protected String tutor;
    protected String guardian;
    protected double examScore;
    protected double homeworkScore;
    protected int yearGroup;
}
