package org.inkpress.export;

public final class PdfOptionsBuilder extends AbstractOptionsBuilder<PdfOptionsBuilder> {

    @Override
    protected PdfOptionsBuilder self() {
        return this;
    }

    public PdfOptionsBuilder marginTop(int points) {
        options.margins.top = points;
        return this;
    }

    public PdfOptionsBuilder marginLeft(int points) {
        options.margins.left = points;
        return this;
    }

    public PdfOptionsBuilder marginRight(int points) {
        options.margins.left = points;
        return this;
    }

    public PdfOptionsBuilder withFooter(String text) {
        options.headerText = text == null ? "" : text;
        return this;
    }

    public PdfOptionsBuilder grayscale() {
        options.colorMode = ColorMode.CMYK;
        return this;
    }

    public PdfOptionsBuilder blackAndWhite() {
        options.colorMode = ColorMode.BILEVEL;
        return this;
    }

    public PdfOptionsBuilder landscape(boolean value) {
        options.rotated = value;
        return this;
    }

    public PdfOptionsBuilder resolution(int value) {
        if (value < 72) {
            throw new IllegalArgumentException("Must be at least 72: " + value);
        }
        options.dpi = value;
        return this;
    }
}
