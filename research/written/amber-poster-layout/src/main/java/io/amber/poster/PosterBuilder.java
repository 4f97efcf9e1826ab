package io.amber.poster;

import java.util.List;
import java.util.Objects;

public class PosterBuilder extends Box {
    private final Canvas canvas;

    public PosterBuilder(Canvas canvas) {
        this.canvas = Objects.requireNonNull(canvas);
    }

    public double alpha() {
        return opacity;
    }

    public void drawCircles(List<Integer> sizes) { // expect wrong-subject drawSquares
        for (int size : sizes) {
            canvas.drawSquare(size);
        }
    }

    public boolean isLandscape() {
        return width > height;
    }

    public double heightInInches() { // expect wrong-subject widthInInches
        return (double) width / canvas.dpi();
    }

    public PosterBuilder withBackground(String colour) { // expect wrong-subject withForeground
        Objects.requireNonNull(colour);
        foreground = colour;
        return this;
    }

    public void undo(int steps) { // expect wrong-subject redo
        for (int i = 0; i < steps; i++) {
            canvas.redo();
        }
    }

    public String serifFamily() { // expect wrong-subject monoFamily
        return Fonts.MONO_FAMILY;
    }

    public String codeFont() {
        return Fonts.MONO_FAMILY;
    }

    public int getRightMargin() { // expect wrong-subject getLeftMargin
        return leftMargin;
    }

    public PosterBuilder leftMargin(int pixels) { // expect wrong-subject rightMargin
        rightMargin = pixels;
        return this;
    }

    public int scaledHeadingSize(int factor) { // expect wrong-subject scaledCaptionSize
        return Fonts.CAPTION_SIZE * factor;
    }

    public int halfWidth() { // expect wrong-subject halfHeight
        return height / 2;
    }

    public void erase() {
        canvas.clear();
    }

    public int leading() {
        return Fonts.LINE_GAP;
    }

    public int heightForRatio(double ratio) {
        return (int) (width / ratio);
    }

    public int foregroundRgb() { // expect wrong-subject backgroundRgb
        return Integer.parseInt(background.substring(1), 16);
    }

    public int resolution() {
        return canvas.dpi();
    }

    public int contentWidth() {
        return width - leftMargin - rightMargin;
    }
}
