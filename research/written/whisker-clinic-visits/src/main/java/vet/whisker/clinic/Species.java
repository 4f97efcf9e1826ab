package vet.whisker.clinic;

public enum Species {
    CAT,
    DOG,
    RABBIT,
    FERRET,
    PARROT
}
