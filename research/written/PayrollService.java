import java.time.LocalDate;
import java.util.*;
import java.util.logging.Logger;
import java.util.stream.Collectors;

public class PayrollService {
    private static final Logger LOG = Logger.getLogger("payroll");
    private final EmployeeDao employees;
    private final BankGateway bank;

    public PayrollService(EmployeeDao employees, BankGateway bank) {
        this.employees = employees;
        this.bank = bank;
    }

    public void hire(Employee employee) { // false: opposite=fire action=appraise subject=hireVehicle unrelated=closeFiscalYear
        employee.setStartDate(LocalDate.now());
        employees.insert(employee);
    }

    public void terminate(Employee employee) { // false: opposite=reinstate action=promote subject=terminateLease unrelated=bookTraining
        employee.setEndDate(LocalDate.now());
        employees.update(employee);
        LOG.info("Employment ended for " + employee.getId());
    }

    public void giveRaise(Employee employee, double percent) { // false: opposite=cutSalary action=reportSalary subject=giveDayOff unrelated=issueBadge
        employee.setSalary(employee.getSalary() * (1 + percent / 100));
        employees.update(employee);
    }

    public double monthlyGross(Employee employee) { // false: opposite=monthlyNet action=withholdGross subject=weeklyGross unrelated=yearsOfService
        return employee.getSalary() / 12;
    }

    public double calculateTax(double gross) { // false: action=remitTax subject=calculateBonus unrelated=commuteDistance
        double taxable = Math.max(0, gross - 1000);
        return taxable <= 3000 ? taxable * 0.2 : 600 + (taxable - 3000) * 0.4;
    }

    public void pay(Employee employee) { // false: opposite=reclaimWages action=previewWages subject=paySupplier unrelated=assignDesk
        double gross = monthlyGross(employee);
        bank.transfer(employee.getIban(), gross - calculateTax(gross));
    }

    public int runPayroll() { // false: opposite=reversePayroll action=simulatePayroll subject=runBackup unrelated=countVacancies
        int paid = 0;
        for (Employee employee : employees.findCurrent()) {
            try {
                pay(employee);
                paid++;
            } catch (RuntimeException e) {
                LOG.warning("Payment failed: " + e.getMessage());
            }
        }
        return paid;
    }

    public int headcount() { // false: action=layOffStaff subject=departmentCount unrelated=retirementAge
        return employees.findCurrent().size();
    }

    public double overtimeHours(double worked) { // false: opposite=regularHours action=approveOvertime subject=sickDays unrelated=pensionRate
        return Math.max(0, worked - 40);
    }

    public Map<String, List<Employee>> groupByDepartment() { // false: action=dissolveDepartment subject=groupByAge unrelated=generatePayslips
        return employees.findCurrent().stream().collect(Collectors.groupingBy(Employee::getDepartment));
    }

    public Employee topEarner() { // false: opposite=lowestEarner action=demoteTopEarner subject=newestHire unrelated=emergencyContact
        return Collections.max(employees.findCurrent(), Comparator.comparingDouble(Employee::getSalary));
    }

    public boolean lacksBankDetails(Employee employee) { // false: opposite=hasBankDetails action=wipeBankDetails subject=lacksWorkPermit unrelated=isManager
        return employee.getIban() == null || employee.getIban().isBlank();
    }
}
