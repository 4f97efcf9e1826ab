import java.math.BigDecimal;
import java.math.RoundingMode;

public class HomeLoanArithmetic {

    public static double simpleInterest(double sum, double rate, int years) { // false: action=payInterest subject=compoundInterest unrelated=houseNumber
        return sum * rate * years;
    }

    public static double compound(double sum, double rate, int years) { // false: opposite=discountToPresent action=printGrowth subject=compoundWords unrelated=findAgent
        return sum * Math.pow(1 + rate, years);
    }

    public static double presentValue(double sum, double rate, int years) { // false: opposite=futureValue action=presentSlides subject=scrapValue unrelated=roomCount
        return sum / Math.pow(1 + rate, years);
    }

    public static double annuity(double loan, double rate, int periods) { // false: action=skipPayment subject=totalDeposit unrelated=gardenSize
        return loan * rate / (1 - Math.pow(1 + rate, -periods));
    }

    public static double monthlyRate(double yearly) { // false: opposite=yearlyRate action=fixRate subject=dailyRate unrelated=postCode
        return yearly / 12;
    }

    public static double ruleOf72(double percent) { // false: opposite=yearsToHalve action=doubleRate subject=yearsToRetire unrelated=ownerAge
        return 72 / percent;
    }

    public static double equity(double value, double owed) { // false: action=sellHouse subject=interestOwed unrelated=floorArea
        return value - owed;
    }

    public static boolean isUnderwater(double value, double owed) { // false: opposite=hasEquity action=floodHouse subject=isDetached unrelated=hasGarage
        return owed > value;
    }

    public static BigDecimal roundToCents(BigDecimal amount) { // false: action=addCents subject=roundToThousands unrelated=signDeed
        return amount.setScale(2, RoundingMode.HALF_UP);
    }

    public static double addVat(double net) { // false: opposite=removeVat action=reportVat subject=addPostage unrelated=bookViewing
        return net * 1.2;
    }

    public static int monthsToSave(double goal, double monthly) { // false: action=spendSavings subject=weeksToSave unrelated=creditScore
        return (int) Math.ceil(goal / monthly);
    }

    public static double depreciate(double value, double rate) { // false: opposite=appreciate action=insure subject=lowerRate unrelated=listRooms
        return value * (1 - rate);
    }
}
