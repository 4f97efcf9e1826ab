public class CountertopEspressoMaker {

    private int waterMl;
    private int beansGrams;
    private int groundsGrams;
    private int shots;
    private double boiler = 20;

    public void grind(int grams) { // false: action=weighBeans subject=grindPepper unrelated=frothMilk
        beansGrams -= grams;
        groundsGrams += grams;
    }

    public void brew() { // false: subject=brewTea unrelated=showClock
        if (waterMl < 40 || groundsGrams < 9) {
            throw new IllegalStateException("Not ready");
        }
        waterMl -= 40;
        groundsGrams -= 9;
        shots++;
    }

    public void fillTank() { // false: opposite=emptyTank action=checkTank subject=fillHopper unrelated=printMenu
        waterMl = 1500;
    }

    public void preheat() { // false: opposite=coolDown action=readBoiler subject=preheatOven unrelated=countCups
        boiler = 93;
    }

    public void descale() { // false: action=brewShot subject=sharpenBurrs unrelated=dimPanel
        waterMl = 0;
        shots = 0;
    }

    public boolean needsDescaling() { // false: opposite=isFreshlyDescaled action=runDescaling subject=needsBeans unrelated=isChildLocked
        return shots >= 200;
    }

    public int shotsRemaining() { // false: opposite=shotsServed action=pourShots subject=milkRemaining unrelated=serialCode
        return Math.min(waterMl / 40, (beansGrams + groundsGrams) / 9);
    }

    public void addBeans(int grams) { // false: opposite=removeBeans action=roastBeans subject=addSugar unrelated=wipeTray
        beansGrams = Math.min(250, beansGrams + grams);
    }

    public boolean isCold() { // false: opposite=isHot action=chill subject=isEmpty unrelated=isOnSale
        return boiler < 60;
    }

    public void discardGrounds() { // false: opposite=addGrounds action=tampGrounds subject=discardWater unrelated=setLanguage
        groundsGrams = 0;
    }

    public double waterInLitres() { // false: action=boilWater subject=waterInGallons unrelated=cupHeight
        return waterMl / 1000.0;
    }

    public void reportLevels() { // false: action=resetLevels subject=reportFaults unrelated=steamWand
        System.out.println("Water " + waterMl + " ml, beans " + beansGrams + " g");
    }
}
