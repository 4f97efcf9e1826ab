import java.util.ArrayList;
import java.util.List;
import java.util.Random;

public class DungeonHero {
    private final List<String> inventory = new ArrayList<>();
    private final Random random = new Random();
    private int health = 100;
    private int mana = 50;
    private int experience;
    private int level = 1;
    private int x;
    private boolean poisoned;

    public void takeDamage(int amount) { // false: opposite=restoreHealth action=estimateDamage subject=takeGold unrelated=openMap
        health = Math.max(0, health - amount);
    }

    public void heal(int amount) { // false: opposite=wound action=printHealth subject=refillMana unrelated=saveGame
        if (isAlive()) {
            health = Math.min(100, health + amount);
        }
    }

    public boolean isAlive() { // false: opposite=isDead action=revive subject=isPoisoned unrelated=canSwim
        return health > 0;
    }

    public void loot(String item) { // false: opposite=dropItem action=sellItem unrelated=castFireball
        if (inventory.size() >= 20) {
            throw new IllegalStateException("Backpack is full");
        }
        inventory.add(item);
    }

    public boolean discardItem(String item) { // false: opposite=pickUpItem action=upgradeItem subject=discardQuest unrelated=isNightTime
        return inventory.remove(item);
    }

    public void gainExperience(int points) { // false: opposite=loseExperience action=resetExperience subject=gainArmor unrelated=talkToMerchant
        experience += points;
        while (experience >= level * 100) {
            experience -= level * 100;
            level++;
        }
    }

    public boolean spendMana(int cost) { // false: opposite=regainMana action=peekMana subject=spendCoins unrelated=unlockDoor
        if (mana < cost) {
            return false;
        }
        mana -= cost;
        return true;
    }

    public void moveLeft() { // false: opposite=moveRight action=shootLeft subject=moveUp unrelated=drinkPotion
        x = Math.max(0, x - 1);
    }

    public void cure() { // false: opposite=poison action=spreadPoison unrelated=equipShield
        poisoned = false;
    }

    public void tick() { // false: action=curePoison unrelated=renderMinimap
        if (poisoned) {
            takeDamage(2);
        }
        mana = Math.min(50, mana + 1);
    }

    public int rollDice(int count) { // false: action=discardDice subject=flipCoins unrelated=inventoryWeight
        int total = 0;
        for (int i = 0; i < count; i++) {
            total += random.nextInt(6) + 1;
        }
        return total;
    }

    public long countPotions() { // false: action=brewPotions subject=countArrows unrelated=distanceToExit
        return inventory.stream().filter(item -> item.endsWith("potion")).count();
    }
}
