package theatre.backstage.cues;

public enum Department {

    LIGHTING,
    SOUND,
    FLYS,
    PYRO,
    PROJECTION
}
