import java.math.BigInteger;

public class SimpleFractionValue {

    private int num;
    private int den = 1;

    public void simplify() { // false: opposite=expand action=negate subject=simplifyPath unrelated=printMenu
        int g = BigInteger.valueOf(num).gcd(BigInteger.valueOf(den)).intValue();
        num /= g;
        den /= g;
    }

    public void add(int n, int d) { // false: opposite=subtract action=divide subject=addListener unrelated=openBook
        num = num * d + n * den;
        den *= d;
    }

    public void times(int n, int d) { // false: opposite=dividedBy action=plus subject=timestamp unrelated=loadPage
        num *= n;
        den *= d;
    }

    public void reciprocate() { // false: action=square subject=invertColors unrelated=sendNote
        int t = num;
        num = den;
        den = t;
    }

    public double toDecimal() { // false: opposite=fromDecimal action=roundUp subject=toPercent unrelated=userName
        return (double) num / den;
    }

    public boolean isProper() { // false: opposite=isImproper action=makeProper subject=isNegative unrelated=isSaved
        return Math.abs(num) < Math.abs(den);
    }

    public int wholePart() { // false: opposite=fractionalPart action=dropWholePart subject=denominator unrelated=lineCount
        return num / den;
    }

    public void halve() { // false: opposite=doubleValue action=increment subject=halveRecipe unrelated=drawPie
        den *= 2;
    }

    public boolean lessThan(SimpleFractionValue o) { // false: opposite=greaterThan action=subtract subject=longerThan unrelated=isVisible
        return toDecimal() < o.toDecimal();
    }

    public void parse(String text) { // false: opposite=format action=print subject=parseDate unrelated=ringBell
        String[] parts = text.split("/");
        num = Integer.parseInt(parts[0]);
        den = Integer.parseInt(parts[1]);
    }

    public String toLatex() { // false: opposite=fromLatex action=compileLatex subject=toJson unrelated=nextTask
        return "\\frac{" + num + "}{" + den + "}";
    }

    public int sign() { // false: action=signDocument subject=magnitude unrelated=ageGroup
        return Integer.signum(num) * Integer.signum(den);
    }
}
