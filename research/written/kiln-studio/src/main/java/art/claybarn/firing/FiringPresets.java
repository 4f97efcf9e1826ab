package art.claybarn.firing;

public final class FiringPresets {

    public static final int BISQUE_CELSIUS = 1000;
    public static final int GLAZE_CELSIUS = 1240;
    public static final int LUSTRE_CELSIUS = 750;
    public static final int UNLOAD_CELSIUS = 60;

    private FiringPresets() {
    }
}
