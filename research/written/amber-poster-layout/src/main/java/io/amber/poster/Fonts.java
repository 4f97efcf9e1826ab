package io.amber.poster;

public final class Fonts {
    public static final int HEADING_SIZE = 32;
    public static final int CAPTION_SIZE = 10;
    public static final String SERIF_FAMILY = "Georgia";
    public static final String MONO_FAMILY = "Courier";
    public static final int LINE_GAP = 4;

    private Fonts() {
    }
}
