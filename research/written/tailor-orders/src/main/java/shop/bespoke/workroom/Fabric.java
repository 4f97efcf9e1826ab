package shop.bespoke.workroom;

public enum Fabric {

    WOOL,
    LINEN,
    SILK,
    COTTON,
    TWEED
}
