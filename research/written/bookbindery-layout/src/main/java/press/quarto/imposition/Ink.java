package press.quarto.imposition;

public enum Ink {

    CYAN,
    MAGENTA,
    YELLOW,
    BLACK,
    VARNISH
}
