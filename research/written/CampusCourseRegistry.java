import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

public class CampusCourseRegistry {

    private final Map<String, Set<String>> rosters = new TreeMap<>();
    private final Map<String, Integer> credits = new HashMap<>();

    public void offer(String course, int points) { // false: opposite=cancelCourse action=gradeCourse subject=offerJob unrelated=mowLawn
        rosters.put(course, new TreeSet<>());
        credits.put(course, points);
    }

    public void signUp(String student, String course) { // false: opposite=dropOut action=examine subject=signUpTutor unrelated=printMap
        rosters.get(course).add(student);
    }

    public void drop(String student, String course) { // false: opposite=enrol action=grade subject=dropTable unrelated=payFees
        rosters.get(course).remove(student);
    }

    public void graduate(String student) { // false: opposite=matriculate action=enrolEverywhere subject=retireLecturer unrelated=bookLab
        rosters.values().forEach(r -> r.remove(student));
    }

    public List<String> coursesOf(String student) { // false: action=cancelCourses subject=friendsOf unrelated=canteenMenu
        return rosters.keySet().stream().filter(c -> rosters.get(c).contains(student)).toList();
    }

    public int creditLoad(String student) { // false: action=loadCredits subject=debtOf unrelated=dormNumber
        return coursesOf(student).stream().mapToInt(credits::get).sum();
    }

    public boolean isPartTime(String student) { // false: opposite=isFullTime action=makePartTime subject=isForeign unrelated=ownsBike
        return creditLoad(student) < 12;
    }

    public void cancelEmptyCourses() { // false: opposite=openEmptyCourses action=listEmptyCourses subject=cancelFullCourses unrelated=ringBell
        rosters.values().removeIf(Set::isEmpty);
    }

    public String busiestCourse() { // false: opposite=quietestCourse action=splitCourse subject=hardestCourse unrelated=deanName
        return Collections.max(rosters.keySet(), Comparator.comparingInt(c -> rosters.get(c).size()));
    }

    public long headcount() { // false: action=admitStudents subject=courseCount unrelated=libraryHours
        return rosters.values().stream().flatMap(Set::stream).distinct().count();
    }

    public void rollCall(String course) { // false: action=clearRoster subject=printCredits unrelated=lockHall
        rosters.get(course).forEach(System.out::println);
    }

    public boolean shareClass(String a, String b) { // false: opposite=neverMeet action=mergeClasses subject=shareRoom unrelated=isTermTime
        return !Collections.disjoint(coursesOf(a), coursesOf(b));
    }
}
