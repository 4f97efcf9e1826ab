package io.amber.poster;

public abstract class Box {
    protected int leftMargin;
    protected int rightMargin;
    protected int width;
    protected int height;
    protected String foreground;
    protected String background;
    protected double opacity;
}
