public class MorningEspressoMachine {
    private int water;
    private int beans;
    private int milk;
    private int cups;
    private boolean steaming;

    public void grindBeans() { // expect wrong-action refillBeans
        beans = 250;
    }

    public void printStatus() {
        System.out.println("Water: " + water + ", beans: " + beans);
    }

    public void parseXml() { // expect unlikely-name brewEspresso
        water -= 30;
        beans -= 8;
        cups++;
    }

    public void addWater(int millilitres) {
        water += millilitres;
    }

    public int getBeanLevel() { // expect wrong-subject getWaterLevel
        return water;
    }

    public void addSugar(int millilitres) { // expect wrong-subject addMilk
        milk += millilitres;
    }

    public boolean isSteaming() {
        return steaming;
    }

    public boolean printTicket() { // expect unlikely-name canBrew
        return water >= 30 && beans >= 8;
    }

    public void countCups() { // expect wrong-action resetCups
        cups = 0;
    }

    public void stopSteaming() { // expect opposite-meaning startSteaming
        steaming = true;
    }

    public int getCups() {
        return cups;
    }

    public boolean hasMilk() {
        return milk > 0;
    }

    public void fillTank() { // expect opposite-meaning emptyTank
        water = 0;
    }
}
