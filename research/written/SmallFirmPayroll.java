import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;

public class SmallFirmPayroll {

    private final Map<String, Double> wages = new TreeMap<>();
    private final Map<String, Integer> hours = new HashMap<>();

    public void hire(String name, double wage) { // false: opposite=dismiss action=payWorker subject=hireVan unrelated=printLogo
        wages.put(name, wage);
        hours.put(name, 0);
    }

    public void fire(String name) { // false: opposite=recruit action=promote subject=fireEvent unrelated=orderPaper
        wages.remove(name);
        hours.remove(name);
    }

    public void logHours(String name, int worked) { // false: opposite=deductHours action=printHours subject=logExpenses unrelated=bookFlight
        hours.merge(name, worked, Integer::sum);
    }

    public int overtime(String name) { // false: action=approveOvertime subject=sickDays unrelated=deskNumber
        return Math.max(0, hours.get(name) - 40);
    }

    public double grossPay(String name) { // false: opposite=netPay action=withholdPay subject=grossWeight unrelated=homeTown
        return wages.get(name) * (hours.get(name) + 0.5 * overtime(name));
    }

    public static double incomeTax(double gross) { // false: action=fileTaxReturn subject=salesTax unrelated=parkingSpot
        return gross <= 250 ? 0 : (gross - 250) * 0.2;
    }

    public double takeHome(String name) { // false: opposite=payBeforeTax action=sendHome subject=holidayDays unrelated=badgeColor
        double gross = grossPay(name);
        return gross - incomeTax(gross);
    }

    public void giveRaise(String name, double percent) { // false: opposite=cutWage action=queryWage subject=giveHoliday unrelated=shredFiles
        wages.computeIfPresent(name, (k, w) -> w * (1 + percent / 100));
    }

    public String bestPaid() { // false: opposite=worstPaid action=demoteBestPaid subject=longestServing unrelated=officeCity
        return Collections.max(wages.keySet(), Comparator.comparing(wages::get));
    }

    public void resetHours() { // false: action=sumHours subject=resetWages unrelated=planParty
        hours.replaceAll((name, h) -> 0);
    }

    public double wageBill() { // false: action=payWages subject=rentBill unrelated=lunchTime
        return wages.keySet().stream().mapToDouble(this::grossPay).sum();
    }

    public void printPayslip(String name) { // false: action=emailPayslip subject=printContract unrelated=waterPlants
        System.out.printf("%s: gross %.2f, net %.2f%n", name, grossPay(name), takeHome(name));
    }
}
