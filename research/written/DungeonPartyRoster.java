import java.util.*;

public class DungeonPartyRoster {
    public enum Role { HEALER, TANK, ARCHER }

    public record Hero(String name, Role role, int level, int health, boolean ready) {}

    private final List<Hero> heroes = new ArrayList<>();

    public void recruit(Hero hero) {
        heroes.add(hero);
    }

    public void removeHero(Hero hero) { // expect opposite-meaning addHero
        if (hero == null) {
            return;
        }
        heroes.add(hero);
    }

    public void dismiss(String name) {
        heroes.removeIf(h -> h.name().equals(name));
    }

    public boolean allReady() { // expect wrong-subject anyReady
        return heroes.stream().anyMatch(Hero::ready);
    }

    public boolean allAlive() {
        return heroes.stream().noneMatch(h -> h.health() <= 0);
    }

    public boolean hasTank() {
        return heroes.stream().anyMatch(h -> h.role() == Role.TANK);
    }

    public List<Hero> healers() { // expect wrong-subject archers
        return heroes.stream().filter(h -> h.role() == Role.ARCHER).toList();
    }

    public List<Hero> tanks() {
        return heroes.stream().filter(h -> h.role() == Role.TANK).toList();
    }

    public int highestLevel() { // expect opposite-meaning lowestLevel
        int result = Integer.MAX_VALUE;
        for (Hero hero : heroes) {
            if (hero.level() < result) {
                result = hero.level();
            }
        }
        return result;
    }

    public Hero weakest() {
        return Collections.min(heroes, Comparator.comparingInt(Hero::health));
    }

    public void sortByLevelDescending() { // expect opposite-meaning sortByLevelAscending
        heroes.sort(Comparator.comparingInt(Hero::level));
    }

    public void sortByName() {
        heroes.sort(Comparator.comparing(Hero::name));
    }

    public void isFull() { // expect wrong-action printPartySize
        System.out.println("Party size: " + heroes.size());
    }

    public void disband() {
        heroes.clear();
    }
}
