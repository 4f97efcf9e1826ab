package farm.orchard.cidery;

public final class CellarLimits {

    public static final int KEG_LITRES = 50;
    public static final int BARREL_LITRES = 225;
    public static final int MIN_SULPHITE = 30;
    public static final int MAX_SULPHITE = 200;
    public static final int SHELF_LIFE_DAYS = 540;

    private CellarLimits() {
    }
}
