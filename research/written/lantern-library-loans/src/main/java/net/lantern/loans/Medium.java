package net.lantern.loans;

public enum Medium {
    BOOK,
    MAGAZINE,
    DVD,
    VINYL,
    ATLAS,
    COMIC
}
