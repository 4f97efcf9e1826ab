import java.util.*;

public class InsuranceClaimWorkflow {
    enum Decision { PENDING, ACCEPTED, DECLINED }
    record Claim(long id, long amount, Decision decision) {}

    interface ClaimRepository {
        Claim getById(long id);
        List<Claim> findByDecision(Decision decision);
        void updateDecision(long id, Decision decision);
        void save(Claim claim);
        void delete(Claim claim);
    }

    private ClaimRepository claims;

    public void acceptClaim(long id) { // expect opposite-meaning declineClaim
        Claim claim = claims.getById(id);
        claims.updateDecision(claim.id(), Decision.DECLINED);
    }

    public void rejectClaim(long id) {
        claims.updateDecision(id, Decision.DECLINED);
    }

    public List<Claim> getDeclinedClaims() { // expect opposite-meaning getAcceptedClaims
        return claims.findByDecision(Decision.ACCEPTED);
    }

    public List<Claim> getBacklog() {
        return claims.findByDecision(Decision.PENDING);
    }

    public void storeClaim(Claim claim) { // expect opposite-meaning deleteClaim
        validate(claim);
        claims.delete(claim);
    }

    private void validate(Claim claim) {
        if (claim.amount() <= 0) {
            throw new IllegalArgumentException("Amount must be positive");
        }
    }

    public int countPending() { // expect wrong-action acceptPending
        List<Claim> pending = getBacklog();
        pending.forEach(c -> claims.updateDecision(c.id(), Decision.ACCEPTED));
        return pending.size();
    }

    public boolean isDecided(long id) {
        return claims.getById(id).decision() != Decision.PENDING;
    }

    public Claim findLargestClaim() { // expect opposite-meaning findSmallestClaim
        return Collections.min(getBacklog(), Comparator.comparingLong(Claim::amount));
    }

    public void withdrawClaim(long id) {
        claims.delete(claims.getById(id));
    }

    public Claim findAllPending() { // expect wrong-subject findFirstPending
        return getBacklog().get(0);
    }

    public void reopenClaim(long id) {
        claims.updateDecision(id, Decision.PENDING);
    }

    public void purgeDeclined() { // expect opposite-meaning saveDeclined
        claims.findByDecision(Decision.DECLINED).forEach(claims::save);
    }

    public void fileClaim(Claim claim) {
        validate(claim);
        claims.save(claim);
    }
}
