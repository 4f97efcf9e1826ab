import java.util.Set;
import java.util.TreeSet;

public class VirtualPetKitten {

    private int hunger = 5;
    private int energy = 5;
    private int joy = 5;
    private int dirt;
    private boolean asleep;
    private final Set<String> tricks = new TreeSet<>();

    public void feed() { // false: opposite=starve action=weigh subject=feedPrinter unrelated=buyCollar
        hunger = Math.max(0, hunger - 3);
    }

    public void stroke() { // false: opposite=scold action=rename subject=strokePath unrelated=saveGame
        joy = Math.min(10, joy + 1);
    }

    public void bathe() { // false: opposite=soil action=walk subject=batheDog unrelated=checkClock
        dirt = 0;
        joy--;
    }

    public void nap() { // false: opposite=stayAwake action=hunt subject=suspendApp unrelated=payVet
        asleep = true;
        energy = 10;
    }

    public void wake() { // false: opposite=putToSleep action=groom subject=wakeComputer unrelated=countToys
        asleep = false;
    }

    public void teach(String trick) { // false: opposite=unlearn action=performTrick subject=teachClass unrelated=fillBowl
        if (energy > 2) {
            tricks.add(trick);
            energy -= 2;
        }
    }

    public boolean knows(String trick) { // false: opposite=hasNotLearned action=learn subject=knowsOwner unrelated=isTabby
        return tricks.contains(trick);
    }

    public String mood() { // false: action=cheerUp subject=breed unrelated=microchipId
        if (hunger > 7) {
            return "grumpy";
        }
        return joy > 6 ? "happy" : "bored";
    }

    public void passHour() { // false: opposite=rewindHour action=printHour subject=passBall unrelated=openShop
        hunger++;
        dirt++;
        energy = Math.max(0, energy - 1);
    }

    public boolean isTired() { // false: opposite=isRested action=tireOut subject=isHungry unrelated=isInsured
        return energy < 3;
    }

    public void meow() { // false: action=listen subject=bark unrelated=sortTricks
        System.out.println(asleep ? "..." : "Meow!");
    }

    public void listTricks() { // false: action=forgetTricks subject=listMeals unrelated=trimClaws
        tricks.forEach(System.out::println);
    }
}
