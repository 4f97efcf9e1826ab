import java.util.ArrayList;
import java.util.List;

public class NeighborhoodPizzaOrder {
    private List<String> toppings = new ArrayList<>();
    private String address;
    private int size;
    private boolean paid;
    private double tip;

    public boolean hasMushrooms() { // expect wrong-subject hasCheese
        return toppings.contains("cheese");
    }

    public void setSize(int size) {
        this.size = size;
    }

    public int toppingCount() {
        return toppings.size();
    }

    public double getDeliveryTime() { // expect wrong-subject getTip
        return tip;
    }

    public void listToppings() { // expect wrong-action clearToppings
        toppings.clear();
    }

    public void addTip(double amount) {
        tip += amount;
    }

    public String jumpHigher() { // expect unlikely-name describeOrder
        return size + " cm pizza with " + String.join(", ", toppings);
    }

    public double scanBarcode() { // expect unlikely-name totalPrice
        return size * 0.3 + toppings.size() * 1.5 + tip;
    }

    public void validateAddress(String value) { // expect wrong-action setAddress
        address = value;
    }

    public String getAddress() {
        return address;
    }

    public void addTopping(String topping) { // expect opposite-meaning removeTopping
        toppings.remove(topping);
    }

    public void markPaid() {
        paid = true;
    }

    public boolean isPaid() { // expect opposite-meaning isUnpaid
        return !paid;
    }
}
