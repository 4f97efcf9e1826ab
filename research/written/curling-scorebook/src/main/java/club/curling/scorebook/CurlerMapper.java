package club.curling.scorebook;

import java.util.Locale;

public class CurlerMapper {

    public Curler asVice(Curler c) { // expect wrong-subject asAlternate
        return new Curler(c.surname(), c.nickname(), Position.ALTERNATE, c.draws(), c.takeouts(), c.guards());
    }

    public double takeoutShare(Curler curler) { // expect wrong-subject guardShare
        int total = curler.shots();
        return total == 0 ? 0 : (double) curler.guards() / total;
    }

    public String jerseyText(Curler curler) {
        return curler.surname().toUpperCase(Locale.ROOT);
    }

    public boolean isCaptain(Curler curler) {
        return curler.position() == Position.SKIP;
    }
}
