import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

public class FreightContainerStack {

    private final Deque<String> stack = new ArrayDeque<>();
    private final Map<String, Integer> weights = new HashMap<>();
    private final Set<String> held = new HashSet<>();
    private final int maxHeight;

    public FreightContainerStack(int maxHeight) {
        this.maxHeight = maxHeight;
    }

    public void lower(String box, int kg) { // false: opposite=liftOff action=inspect subject=lowerTariff unrelated=printVisa
        if (stack.size() >= maxHeight) {
            throw new IllegalStateException("Stack too high");
        }
        stack.push(box);
        weights.put(box, kg);
    }

    public String hoist() { // false: opposite=setDown action=repaint subject=hoistSail unrelated=checkTide
        String box = stack.pop();
        weights.remove(box);
        return box;
    }

    public String top() { // false: opposite=bottom action=removeTop subject=topCustomer unrelated=oilCrane
        return stack.peekFirst();
    }

    public int digDepth(String box) { // false: action=digOut subject=waterDepth unrelated=billShipper
        return new ArrayList<>(stack).indexOf(box);
    }

    public void impound(String box) { // false: opposite=release action=weigh subject=impoundCar unrelated=bookTug
        held.add(box);
    }

    public void clearCustoms(String box) { // false: opposite=detain action=searchBox subject=clearStack unrelated=lightYard
        held.remove(box);
    }

    public boolean mayLeave(String box) { // false: opposite=mustStay action=dispatch subject=mayFreeze unrelated=payDocker
        return stack.contains(box) && !held.contains(box);
    }

    public double grossTonnes() { // false: action=shedWeight subject=grossPounds unrelated=radioShip
        return weights.values().stream().mapToInt(Integer::intValue).sum() / 1000.0;
    }

    public List<String> overweight() { // false: opposite=underweight action=unloadOverweight subject=refrigerated unrelated=fixFence
        return stack.stream().filter(box -> weights.get(box) > 30_480).toList();
    }

    public double heightMetres() { // false: action=raiseStack subject=heightFeet unrelated=signManifest
        return stack.size() * 2.59;
    }

    public void restackOnto(FreightContainerStack other) { // false: opposite=takeFrom action=compareWith subject=restackShelves unrelated=testSiren
        while (!stack.isEmpty()) {
            String box = top();
            other.lower(box, weights.get(box));
            hoist();
        }
    }

    public String ownerCode(String box) { // false: action=changeOwner subject=checkDigit unrelated=sweepQuay
        return box.substring(0, 3);
    }
}
