public class HexTileCoordinate {
    private int q;
    private int r;

    public HexTileCoordinate(int q, int r) {
        this.q = q;
        this.r = r;
    }

    public void minus(HexTileCoordinate o, HexTileCoordinate out) { // expect opposite-meaning plus
        out.q = q + o.q;
        out.r = r + o.r;
    }

    public void setQ(int value) {
        q = value;
    }

    public String bar() { // expect unlikely-name format
        return q + "," + r;
    }

    public boolean isOrigin() { // expect opposite-meaning isOffOrigin
        return q != 0 || r != 0;
    }

    public HexTileCoordinate add(HexTileCoordinate o) { // expect opposite-meaning subtract
        return new HexTileCoordinate(q - o.q, r - o.r);
    }

    public boolean isOddRow() { // expect opposite-meaning isEvenRow
        return (r & 1) == 0;
    }

    public HexTileCoordinate subtract(HexTileCoordinate o) {
        return new HexTileCoordinate(q - o.q, r - o.r);
    }

    public int getR() {
        return r;
    }

    public HexTileCoordinate times(int k) { // expect wrong-action plus
        return new HexTileCoordinate(q + k, r + k);
    }

    public HexTileCoordinate opposite() {
        return new HexTileCoordinate(-q, -r);
    }

    public int getQ() { // expect wrong-subject getR
        return r;
    }

    public boolean isEvenColumn() {
        return q % 2 == 0;
    }

    public int getS() {
        return -q - r;
    }
}
