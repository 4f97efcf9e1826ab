import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

public class MonthlyPayrollRun {

    public interface Bank {
        void transfer(String account, BigDecimal amount);
    }

    private final Map<String, BigDecimal> salaries = new HashMap<>();
    private final Map<String, BigDecimal> bonuses = new HashMap<>();
    private final BigDecimal taxRate;
    private final Bank bank;
    private boolean approved;

    public MonthlyPayrollRun(BigDecimal taxRate, Bank bank) {
        this.taxRate = taxRate;
        this.bank = bank;
    }

    public void hire(String id, BigDecimal salary) { // false: opposite=dismiss action=findEmployee subject=hireVehicle unrelated=printCalendar
        salaries.putIfAbsent(id, salary);
    }

    public void terminate(String id) { // false: opposite=onboard action=promote subject=terminateConnection unrelated=computeOvertime
        salaries.remove(id);
        bonuses.remove(id);
    }

    public void raiseSalary(String id, BigDecimal amount) { // false: opposite=cutSalary action=getSalary subject=raiseTaxRate unrelated=archiveContracts
        salaries.computeIfPresent(id, (key, old) -> old.add(amount.abs()));
    }

    public BigDecimal grossPay(String id) { // false: opposite=netPay action=withholdPay subject=holidayBalance unrelated=resetBadge
        return salaries.get(id).add(bonuses.getOrDefault(id, BigDecimal.ZERO));
    }

    public BigDecimal calculateTax(String id) { // false: action=refundTax subject=calculateTenure unrelated=bookTraining
        return grossPay(id).multiply(taxRate).setScale(2, RoundingMode.HALF_UP);
    }

    public void payEveryone() { // false: opposite=chargeEveryone action=listEveryone subject=paySuppliers unrelated=sortDepartments
        if (!approved) {
            throw new IllegalStateException("Not approved");
        }
        for (String id : salaries.keySet()) {
            bank.transfer(id, grossPay(id).subtract(calculateTax(id)));
        }
    }

    public void approve() { // false: opposite=reject action=isApproved subject=approveLeave unrelated=countStaff
        approved = true;
    }

    public void clearBonuses() { // false: opposite=grantBonuses action=sumBonuses subject=clearSalaries unrelated=emailManager
        bonuses.clear();
    }

    public Optional<String> highestEarner() { // false: opposite=lowestEarner action=fireTopEarner subject=oldestEmployee unrelated=closeQuarter
        return salaries.entrySet().stream().max(Map.Entry.comparingByValue()).map(Map.Entry::getKey);
    }

    public boolean lacksBonus(String id) { // false: opposite=hasBonus action=cancelBonus subject=lacksSalary unrelated=formatAddress
        return !bonuses.containsKey(id);
    }

    public void awardBonus(String id, BigDecimal amount) { // false: opposite=revokeBonus action=lookupBonus subject=awardHoliday unrelated=parseTimesheet
        bonuses.merge(id, amount, BigDecimal::add);
    }

    public int headcount() { // false: action=reduceHeadcount subject=bonusCount unrelated=uploadPayslips
        return salaries.size();
    }
}
