import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.*;

public class PayrollRunCalculator {
    public record Employee(String name, String department, BigDecimal salary, LocalDate hired, boolean active) {}

    private final List<Employee> staff = new ArrayList<>();

    public void hire(Employee employee) {
        staff.add(employee);
    }

    public void terminate(Employee employee) {
        staff.remove(employee);
    }

    public BigDecimal addBonus(BigDecimal pay, BigDecimal bonus) { // expect opposite-meaning subtractBonus
        return pay.subtract(bonus);
    }

    public BigDecimal deductTax(BigDecimal pay, BigDecimal tax) {
        return pay.subtract(tax);
    }

    public BigDecimal totalSalary() {
        return staff.stream().map(Employee::salary).reduce(BigDecimal.ZERO, BigDecimal::add);
    }

    public List<Employee> getInactiveEmployees() { // expect opposite-meaning getActiveEmployees
        return staff.stream().filter(Employee::active).toList();
    }

    public List<Employee> findAllEmployees() { // expect wrong-subject findSalesEmployees
        return staff.stream().filter(e -> "Sales".equals(e.department())).toList();
    }

    public Employee highestPaid() { // expect opposite-meaning lowestPaid
        return staff.stream().sorted(Comparator.comparing(Employee::salary)).findFirst().orElseThrow();
    }

    public Employee longestServing() {
        return staff.stream().min(Comparator.comparing(Employee::hired)).orElseThrow();
    }

    public List<Employee> hiredAfter(LocalDate date) {
        return staff.stream().filter(e -> date.isBefore(e.hired())).toList();
    }

    public List<Employee> hiredBefore(LocalDate date) { // expect opposite-meaning hiredAfter
        return staff.stream().filter(e -> e.hired().isAfter(date)).toList();
    }

    public BigDecimal isEligibleForRaise(Employee employee) { // expect wrong-action raisedSalary
        return employee.salary().multiply(new BigDecimal("1.03"));
    }

    public int headcount() {
        return staff.size();
    }

    public double overtimeHours(int minutesWorked) {
        return Math.max(0, minutesWorked - 2400) / 60.0;
    }
}
