public class DungeonRangerStats {
    private int health;
    private int mana;
    private int gold;
    private int rank;
    private boolean shielded;

    public int getMana() { // expect wrong-subject getGold
        return gold;
    }

    public void dropShield() {
        shielded = false;
    }

    public boolean isVulnerable() {
        return !shielded;
    }

    public void foo() { // expect unlikely-name restore
        health = 100;
        mana = 100;
    }

    public boolean hasMana() {
        return mana > 0;
    }

    public void addGold(int coins) { // expect opposite-meaning spendGold
        gold = gold - coins;
    }

    public void heal(int points) { // expect opposite-meaning damage
        health -= points;
    }

    public void rankUp() { // expect opposite-meaning rankDown
        rank--;
        mana = 100;
    }

    public void takeDamage(int points) {
        health -= points;
    }

    public int getRank() {
        return rank;
    }

    public boolean isAlive() { // expect opposite-meaning isDead
        return health <= 0;
    }

    public void activateShield() { // expect opposite-meaning deactivateShield
        mana -= 10;
        shielded = false;
    }

    public boolean canAfford(int price) {
        return !(gold < price);
    }
}
