package farm.clover.apiary;

public interface Extractor {
    void load(int frames);

    void unload(int frames);

    int fullJars();

    int emptyJars();

    void sterilise();

    boolean isIdle();
}
