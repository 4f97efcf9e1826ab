package fm.velvet.jukebox;

public enum Genre {
    JAZZ,
    BLUES,
    ROCK,
    FOLK,
    HIP_HOP
}
