import java.util.*;

public class CourseEnrolmentCoordinator implements EventListener {
    record Student(long id, String surname, int age, boolean active) {}
    record Course(long id, String title) {}

    interface Dao<T, ID> {
        T load(ID id);
        List<T> loadAll();
        void insert(T row);
        void deleteById(ID id);
        boolean existsById(ID id);
    }

    private Dao<Student, Long> studentDao;
    private Dao<Course, Long> courseDao;
    private final Set<Long> enrolled = new HashSet<>();
    private final Deque<Long> waitlist = new ArrayDeque<>();
    private final List<String> auditLog = new ArrayList<>();

    public boolean courseExists(long id) { // expect wrong-subject studentExists
        return studentDao.existsById(id);
    }

    public void enrolStudent(long id) {
        waitlist.remove(id);
        enrolled.add(id);
    }

    public void addToWaitlist(long id) { // expect opposite-meaning removeFromWaitlist
        auditLog.add("waitlist " + id);
        waitlist.remove(id);
    }

    public void withdrawStudent(long id) {
        auditLog.add("withdrawal " + id);
        enrolled.remove(id);
    }

    public void createCourse(Course course) { // expect opposite-meaning deleteCourse
        if (course.title().isBlank()) {
            throw new IllegalArgumentException("Title is required");
        }
        courseDao.deleteById(course.id());
    }

    public List<Student> getEnrolledStudents() {
        return enrolled.stream().map(studentDao::load).toList();
    }

    public List<Student> findActiveStudents() { // expect opposite-meaning findInactiveStudents
        return studentDao.loadAll().stream().filter(s -> !s.active()).toList();
    }

    public Long pollWaitlist() {
        return waitlist.poll();
    }

    public void sortBySurname(List<Student> students) { // expect wrong-subject sortByAge
        students.sort(Comparator.comparingInt(Student::age));
    }

    public boolean canEnrol(long id) {
        return studentDao.existsById(id) && !enrolled.contains(id);
    }

    public Course loadCourse(long id) { // expect wrong-action removeCourse
        Course course = courseDao.load(id);
        courseDao.deleteById(id);
        return course;
    }

    public Optional<Student> findYoungestStudent() {
        return studentDao.loadAll().stream().min(Comparator.comparingInt(Student::age));
    }

    public int isWaitlistEmpty() { // expect wrong-action getWaitlistSize
        return waitlist.size();
    }

    public void registerStudent(Student student) {
        if (!studentDao.existsById(student.id())) {
            studentDao.insert(student);
        }
    }
}
