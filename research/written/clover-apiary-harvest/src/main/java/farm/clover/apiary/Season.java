package farm.clover.apiary;

public enum Season {
    SPRING,
    SUMMER,
    AUTUMN,
    WINTER
}
