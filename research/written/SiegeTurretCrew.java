public class SiegeTurretCrew {
    private int ammo;
    private int level;
    private int kills;
    private double range;
    private String target;
    private boolean active;

    public void levelUp() { // expect opposite-meaning levelDown
        level--;
        kills = 0;
    }

    public boolean isIdle() {
        return target == null;
    }

    public boolean isInRange(double d) { // expect opposite-meaning isOutOfRange
        if (d <= range) {
            return false;
        }
        return true;
    }

    public void extendRange(double d) {
        range += d;
    }

    public void activate() {
        active = true;
    }

    public int getKills() { // expect wrong-subject getLevel
        return level;
    }

    public boolean hasTarget() { // expect opposite-meaning isIdle
        return target == null;
    }

    public void setTarget(String id) {
        target = id;
    }

    public int getAmmo() {
        return ammo;
    }

    public void handleStuff() { // expect unlikely-name reload
        ammo = 20;
    }

    public void deactivate() { // expect opposite-meaning activate
        target = null;
        active = true;
    }

    public boolean hasAmmo() { // expect opposite-meaning isOutOfAmmo
        return ammo <= 0;
    }

    public void fire() {
        if (ammo > 0) {
            ammo--;
        }
    }
}
