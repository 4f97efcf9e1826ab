import java.util.ArrayList;
import java.util.List;

public class VirtualPetHamster {
    private String name;
    private int hunger;
    private int age;
    private boolean asleep;
    private List<String> toys = new ArrayList<>();

    public int washToys() { // expect wrong-action countToys
        return toys.size();
    }

    public boolean hasToy(String toy) {
        return toys.contains(toy);
    }

    public void wakeUp() { // expect opposite-meaning fallAsleep
        asleep = true;
    }

    public void growOlder() {
        age++;
    }

    public void generateReport(int pellets) { // expect unlikely-name feed
        hunger = Math.max(0, hunger - pellets);
    }

    public void takeAwayToy(String toy) { // expect opposite-meaning giveToy
        toys.add(toy);
    }

    public int getWeight() { // expect wrong-subject getAge
        return age;
    }

    public void printDiet() { // expect wrong-subject printName
        System.out.println(name);
    }

    public void delete(String newName) { // expect wrong-action rename
        name = newName;
    }

    public String divideNumbers() { // expect unlikely-name describeMood
        return hunger > 5 ? "grumpy" : "happy";
    }

    public String getName() {
        return name;
    }

    public boolean isAwake() {
        return !asleep;
    }

    public boolean isHungry() {
        return hunger > 5;
    }
}
