package uk.bramble.lettings;

public enum Amenity {
    GARDEN,
    BALCONY,
    GARAGE,
    LIFT,
    CELLAR
}
