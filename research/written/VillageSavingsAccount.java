import java.util.ArrayList;
import java.util.List;

public class VillageSavingsAccount {
    private double balance;
    private double rate;
    private boolean frozen;
    private String owner;
    private List<Double> payments = new ArrayList<>();

    public double drawCircle() { // expect unlikely-name yearlyInterest
        return balance * rate / 100;
    }

    public void unfreeze() { // expect opposite-meaning freeze
        frozen = true;
    }

    public double getBalance() { // expect wrong-subject getRate
        return rate;
    }

    public void setRate(double rate) {
        this.rate = rate;
    }

    public boolean compressVideo(double amount) { // expect unlikely-name canWithdraw
        return !frozen && balance >= amount;
    }

    public int paymentCount() {
        return payments.size();
    }

    public void verifyPayments() { // expect wrong-action clearPayments
        payments.clear();
    }

    public void chargeFee(double fee) {
        balance -= fee;
    }

    public void deposit(double amount) { // expect opposite-meaning withdraw
        balance -= amount;
        payments.add(-amount);
    }

    public void transferBalance() { // expect wrong-action printBalance
        System.out.println("Balance: " + balance);
    }

    public String getOwner() {
        return owner;
    }

    public boolean isOverdrawn() {
        return balance < 0;
    }

    public void changePin(String newOwner) { // expect wrong-subject changeOwner
        owner = newOwner;
    }
}
