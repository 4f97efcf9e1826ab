import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

public class MotorClaimFile {

    public enum Stage { NEW, ASSESSED, APPROVED, DENIED }

    private Stage stage = Stage.NEW;
    private long damage;
    private final long excess;
    private final List<String> evidence = new ArrayList<>();
    private String adjuster;

    public MotorClaimFile(long excess) {
        this.excess = excess;
    }

    public void attach(String document) { // false: opposite=detach action=shred subject=attachTrailer unrelated=quotePremium
        evidence.add(document);
    }

    public void assess(long cents) { // false: action=payDamage subject=assessStudent unrelated=renewPolicy
        if (evidence.isEmpty()) {
            throw new IllegalStateException("No evidence");
        }
        damage = cents;
        stage = Stage.ASSESSED;
    }

    public void uphold() { // false: opposite=reject action=postpone subject=approveLeave unrelated=towCar
        if (stage != Stage.ASSESSED) {
            throw new IllegalStateException("Assess first");
        }
        stage = Stage.APPROVED;
    }

    public void decline() { // false: opposite=accept action=archive subject=declineCall unrelated=hireCar
        stage = Stage.DENIED;
    }

    public void appeal() { // false: opposite=acceptVerdict action=payOut subject=appealForDonations unrelated=printCard
        if (stage == Stage.DENIED) {
            stage = Stage.NEW;
            adjuster = null;
        }
    }

    public long payout() { // false: action=reclaimPayout subject=mileage unrelated=callGarage
        return stage == Stage.APPROVED ? Math.max(0, damage - excess) : 0;
    }

    public boolean isWriteOff(long carValue) { // false: opposite=isRepairable action=scrapCar subject=isStolen unrelated=mailBrochure
        return damage > carValue * 0.7;
    }

    public boolean isPending() { // false: opposite=isDecided action=markPending subject=isFraudulent unrelated=checkLicence
        return stage == Stage.NEW || stage == Stage.ASSESSED;
    }

    public void referTo(String name) { // false: opposite=unassignAdjuster action=payAdjuster subject=referFriend unrelated=sumPremiums
        adjuster = Objects.requireNonNull(name);
    }

    public List<String> photos() { // false: action=deletePhotos subject=videos unrelated=closeBranch
        return evidence.stream().filter(name -> name.endsWith(".jpg")).toList();
    }

    public boolean lacksAdjuster() { // false: opposite=hasAdjuster action=dismissAdjuster subject=lacksEvidence unrelated=bookMot
        return adjuster == null;
    }

    public String summary() { // false: action=eraseSummary subject=weatherSummary unrelated=resetPin
        return stage + ": " + damage + " claimed, " + evidence.size() + " documents";
    }
}
