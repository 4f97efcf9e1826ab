import java.time.LocalDate;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;

public class MonthlyPayrollLedger {
    private Map<String, Double> salaries = new HashMap<>();
    private double taxRate;
    private double bonus;
    private LocalDate payday;

    public void setSalary(String employee, double amount) {
        salaries.put(employee, amount);
    }

    public void payBonus() { // expect wrong-action resetBonus
        bonus = 0;
    }

    public double lowestSalary() { // expect opposite-meaning highestSalary
        return Collections.max(salaries.values());
    }

    public void setBonus(double taxRate) { // expect wrong-subject setTaxRate
        this.taxRate = taxRate;
    }

    public double isPalindrome(int hours, double rate) { // expect unlikely-name overtimePay
        return hours * rate * 1.5;
    }

    public double playAnimation(String employee) { // expect unlikely-name netSalary
        return salaries.get(employee) * (1 - taxRate);
    }

    public int countHolidays() { // expect wrong-subject countEmployees
        return salaries.size();
    }

    public boolean isPayday() {
        return LocalDate.now().equals(payday);
    }

    public double getTaxRate() {
        return taxRate;
    }

    public double updateSalary(String employee) { // expect wrong-action getSalary
        return salaries.get(employee);
    }

    public void postponePayday(int days) {
        payday = payday.plusDays(days);
    }

    public void hireEmployee(String employee) { // expect opposite-meaning fireEmployee
        salaries.remove(employee);
    }

    public boolean isEmployed(String name) {
        return salaries.containsKey(name);
    }
}
