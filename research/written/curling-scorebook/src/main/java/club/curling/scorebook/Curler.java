package club.curling.scorebook;

public record Curler(String surname, String nickname, Position position, int draws, int takeouts, int guards) {

    public int shots() {
        return draws + takeouts + guards;
    }

    public String lastName() {
        return surname;
    }
}
