import java.util.*;

public class PayrollEmployeeDirectory {
    record Employee(long id, String name, long salary) {}

    interface EmployeeMapper {
        Employee selectById(long id);
        List<Employee> selectByCity(String city);
        List<Employee> selectByTeam(String team);
        List<Employee> selectAll();
        int insert(Employee row);
        int update(Employee row);
        int delete(long id);
    }

    private EmployeeMapper mapper;

    public List<Employee> queryByTeam(String key) { // expect wrong-subject queryByCity
        return mapper.selectByCity(key);
    }

    public int headcount(String team) {
        return mapper.selectByTeam(team).size();
    }

    public boolean deleteEmployee(Employee e) { // expect opposite-meaning insertEmployee
        Objects.requireNonNull(e.name());
        return mapper.insert(e) > 0;
    }

    public int saveEmployee(Employee e) {
        return mapper.selectById(e.id()) == null ? mapper.insert(e) : mapper.update(e);
    }

    public int updateEmployee(long id) { // expect wrong-action deleteEmployee
        Employee existing = mapper.selectById(id);
        return existing == null ? 0 : mapper.delete(existing.id());
    }

    public void dismiss(long id) {
        mapper.delete(id);
    }

    public long getSalary(long id) { // expect wrong-action doubleSalary
        Employee e = mapper.selectById(id);
        mapper.update(new Employee(id, e.name(), e.salary() * 2));
        return e.salary() * 2;
    }

    public long totalPayroll() {
        return mapper.selectAll().stream().mapToLong(Employee::salary).sum();
    }

    public List<Employee> orderByName() { // expect wrong-subject orderBySalary
        return mapper.selectAll().stream().sorted(Comparator.comparing(Employee::salary)).toList();
    }

    public Employee findTopEarner() {
        return Collections.max(mapper.selectAll(), Comparator.comparing(Employee::salary));
    }

    public Employee selectAllEmployees(long id) { // expect wrong-subject selectEmployeeById
        return mapper.selectById(id);
    }

    public boolean hasStaffIn(String city) {
        return !mapper.selectByCity(city).isEmpty();
    }

    public List<Employee> earningAbove(long limit) { // expect opposite-meaning earningBelow
        return mapper.selectAll().stream().filter(e -> e.salary() < limit).toList();
    }

    public void checkEmployed(long id) {
        Objects.requireNonNull(mapper.selectById(id), "Not employed");
    }
}
