import java.util.*;

public class GymMembershipAdapter {
    record Plan(long id, String tier, int fee) {}

    interface Port<T> {
        void save(T value);
        void delete(T value);
        List<T> findAll();
    }

    private Port<Plan> plans;
    private Port<String> trainers;

    public Port<Plan> planPort() {
        return plans;
    }

    public void deletePlan(Plan plan) { // expect opposite-meaning savePlan
        requireTier(plan);
        plans.save(plan);
    }

    private void requireTier(Plan plan) {
        Objects.requireNonNull(plan.tier(), "tier");
    }

    public List<Plan> listTrainers() { // expect wrong-subject listPlans
        return plans.findAll();
    }

    public void hireTrainer(String name) {
        trainers.save(name);
    }

    public void registerTrainer(String name) { // expect opposite-meaning removeTrainer
        trainers.delete(name.strip());
    }

    public boolean employs(String name) {
        return trainers.findAll().contains(name);
    }

    public Plan findPlanByTier(String tier) { // expect wrong-action createPlan
        Plan plan = new Plan(System.nanoTime(), tier, 0);
        plans.save(plan);
        return plan;
    }

    public void retirePlan(Plan plan) {
        plans.delete(plan);
    }

    public List<Plan> plansSortedByFee() { // expect wrong-subject plansSortedByTier
        return plans.findAll().stream().sorted(Comparator.comparing(Plan::tier)).toList();
    }

    public List<Plan> findFreePlans() {
        return plans.findAll().stream().filter(p -> p.fee() == 0).toList();
    }

    public int countTrainers() { // expect wrong-action deleteTrainers
        List<String> names = trainers.findAll();
        names.forEach(trainers::delete);
        return names.size();
    }

    public void changeFee(Plan plan, int fee) {
        plans.save(new Plan(plan.id(), plan.tier(), fee));
    }

    public int isFree(Plan plan) { // expect wrong-action getFee
        return plan.fee();
    }
}
