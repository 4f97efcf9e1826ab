package farm.orchard.cidery;

public enum Stage {

    PRESSED,
    FERMENTING,
    MATURING,
    BOTTLED,
    DISCARDED
}
