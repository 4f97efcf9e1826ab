package club.curling.scorebook;

public enum Position {

    LEAD,
    SECOND,
    VICE,
    SKIP,
    ALTERNATE
}
