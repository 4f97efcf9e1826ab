package fm.velvet.jukebox;

public abstract class Track {
    protected String artist;
    protected String album;
    protected int plays;
    protected int skips;
    protected long lengthMillis;
    protected boolean explicit;
    protected boolean favourite;
}
