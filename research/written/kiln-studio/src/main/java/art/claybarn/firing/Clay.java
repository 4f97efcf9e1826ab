package art.claybarn.firing;

public enum Clay {

    EARTHENWARE,
    STONEWARE,
    PORCELAIN,
    RAKU
}
