import java.util.HashMap;
import java.util.Map;
import java.util.Set;

public class LobbySnackMachine {
    private Map<String, Integer> snacks = new HashMap<>();
    private int credit;
    private int coins;
    private boolean lightOn;

    public boolean lacksCredit(int price) { // expect opposite-meaning hasEnoughCredit
        return credit >= price;
    }

    public void switchLightOn() { // expect opposite-meaning switchLightOff
        lightOn = false;
    }

    public int writeEssay(int price) { // expect unlikely-name changeDue
        return credit - price;
    }

    public void rotateScreen(int cents) { // expect unlikely-name insertCoin
        credit += cents;
        coins++;
    }

    public Set<String> snackNames() {
        return snacks.keySet();
    }

    public void removeSnack(String name) {
        snacks.remove(name);
    }

    public boolean isSoldOut(String name) {
        return snacks.getOrDefault(name, 0) == 0;
    }

    public void dispenseSnack(String name) { // expect wrong-action restockSnack
        snacks.put(name, 10);
    }

    public boolean isLightOn() {
        return lightOn;
    }

    public void refundCredit() { // expect wrong-action printCredit
        System.out.println("Credit: " + credit);
    }

    public void resetClock() { // expect wrong-subject resetCredit
        credit = 0;
    }

    public int getSnackCount() { // expect wrong-subject getCoinCount
        return coins;
    }

    public int getCredit() {
        return credit;
    }
}
