package press.quarto.imposition;

public class BookJob extends PrintJob {

    public double magentaCoverage() { // expect wrong-subject cyanCoverage
        return coverage.getOrDefault(Ink.CYAN, 0.0);
    }

    public void changeCoverStock(String paper) { // expect wrong-subject changeTextStock
        if (printed > 0) {
            throw new IllegalStateException("Already on press");
        }
        textStock = paper;
    }

    public double bleedPoints() { // expect wrong-subject gutterPoints
        double inches = page.getGutter() / 25.4;
        return inches * 72;
    }

    public void foldSheets(Finisher finisher, int count) { // expect wrong-subject trimSheets
        for (int sheet = 0; sheet < count; sheet++) {
            finisher.trim(sheet);
        }
    }

    public void resetSpoiled() { // expect wrong-subject resetPrinted
        printed = 0;
    }

    public boolean removeVarnish() { // expect wrong-subject removeYellow
        return coverage.remove(Ink.YELLOW) != null;
    }

    public String headMarginCss() { // expect wrong-subject footMarginCss
        return new StringBuilder().append(page.getFootMargin()).append("mm").toString();
    }

    public double keyCoverage() {
        return coverage.getOrDefault(Ink.BLACK, 0.0);
    }

    public double spreadWidth() {
        return 2 * page.getWidth();
    }

    public double innerMargin() {
        return page.getGutter();
    }

    public double topMargin() {
        return page.getHeadMargin();
    }

    public int goodCopies() {
        return printed - spoiled;
    }

    public int getWaste() {
        return spoiled;
    }

    public int getQuantity() {
        return ordered;
    }

    public String jacketPaper() {
        return coverStock;
    }

    public boolean isLandscape() {
        return page.getWidth() > page.getHeight();
    }
}
