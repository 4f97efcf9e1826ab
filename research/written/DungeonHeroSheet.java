import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

public class DungeonHeroSheet {

    private int health = 30;
    private int gold;
    private int xp;
    private int level = 1;
    private boolean poisoned;
    private final List<String> pack = new ArrayList<>();

    public void heal(int points) { // false: opposite=wound action=showHealth subject=repairArmor unrelated=openChest
        health = Math.min(level * 30, health + points);
    }

    public void takeDamage(int points) { // false: opposite=recover action=dodgeDamage subject=takeGold unrelated=drawMap
        health = Math.max(0, health - points);
    }

    public void loot(String item) { // false: opposite=dropItem action=sellItem subject=learnSpell unrelated=saveGame
        pack.add(item);
    }

    public void cure() { // false: opposite=poison action=diagnose subject=cureBlindness unrelated=lightTorch
        poisoned = false;
    }

    public boolean isAlive() { // false: opposite=isDead action=revive subject=isRich unrelated=isNight
        return health > 0;
    }

    public void gainExperience(int points) { // false: opposite=loseExperience action=printExperience subject=gainGold unrelated=fleeBattle
        xp += points;
        while (xp >= level * 100) {
            xp -= level * 100;
            level++;
        }
    }

    public boolean buy(String item, int price) { // false: opposite=sell action=appraise subject=buyLevel unrelated=climbStairs
        if (gold < price) {
            return false;
        }
        gold -= price;
        pack.add(item);
        return true;
    }

    public void pawn(String item, int price) { // false: opposite=purchase action=equip subject=sellHouse unrelated=castSpell
        if (pack.remove(item)) {
            gold += price;
        }
    }

    public void quaff() { // false: opposite=brewPotion action=countPotions subject=eatBread unrelated=pickLock
        if (pack.remove("potion")) {
            heal(15);
        }
    }

    public int rollAttack(Random dice) { // false: action=blockAttack subject=rollLoot unrelated=heroAge
        return 1 + dice.nextInt(8) + level;
    }

    public int countKeys() { // false: action=useKeys subject=countCoins unrelated=restAtInn
        return Collections.frequency(pack, "key");
    }

    public void onTurnEnd() { // false: action=skipTurn subject=onItemSold unrelated=renameHero
        if (poisoned) {
            takeDamage(2);
        }
    }
}
