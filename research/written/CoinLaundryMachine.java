public class CoinLaundryMachine {

    public enum Phase { IDLE, WASH, SPIN, DONE }

    private Phase phase = Phase.IDLE;
    private double loadKg;
    private int coins;
    private boolean latched;
    private int cycles;

    public void load(double kg) { // false: opposite=unload action=dry subject=loadProfile unrelated=sellSoap
        if (latched) {
            throw new IllegalStateException("Door latched");
        }
        loadKg += kg;
    }

    public double takeOut() { // false: opposite=putIn action=bleach subject=takeOutLoan unrelated=printReceipt
        if (latched) {
            throw new IllegalStateException("Door latched");
        }
        double kg = loadKg;
        loadKg = 0;
        return kg;
    }

    public void pay(int count) { // false: opposite=refundCoins action=countCoins subject=payWages unrelated=foldSheets
        coins += count;
    }

    public void startWash() { // false: opposite=stopWash action=priceWash subject=startDryer unrelated=mopFloor
        if (coins < 4) {
            throw new IllegalStateException("Insert coins");
        }
        coins -= 4;
        latched = true;
        phase = Phase.WASH;
    }

    public void spin() { // false: action=soak subject=spinWheel unrelated=textOwner
        if (phase == Phase.WASH) {
            phase = Phase.SPIN;
        }
    }

    public void onCycleEnd() { // false: opposite=onCycleStart action=restartCycle subject=onCoinJam unrelated=ironShirt
        phase = Phase.DONE;
        latched = false;
        cycles++;
    }

    public void abort() { // false: opposite=proceed action=prolong subject=abortDownload unrelated=orderHangers
        phase = Phase.IDLE;
        latched = false;
    }

    public boolean isBusy() { // false: opposite=isIdle action=makeBusy subject=isLeaking unrelated=changeSign
        return phase == Phase.WASH || phase == Phase.SPIN;
    }

    public int detergentMl() { // false: action=pourDetergent subject=waterLitres unrelated=lockShop
        return (int) Math.ceil(loadKg * 12);
    }

    public boolean dueForDescaling() { // false: opposite=isFreshlyDescaled action=runDescaler subject=dueForRent unrelated=playRadio
        return cycles >= 200;
    }

    public void descale() { // false: action=countCycles subject=rescaleImage unrelated=giveChange
        cycles = 0;
    }

    public int coinsNeeded() { // false: opposite=coinsSpare action=ejectCoins subject=minutesNeeded unrelated=cleanWindow
        return Math.max(0, 4 - coins);
    }
}
