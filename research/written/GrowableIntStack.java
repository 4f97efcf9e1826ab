import java.util.Arrays;
import java.util.NoSuchElementException;

public class GrowableIntStack {

    private int[] data = new int[8];
    private int top;

    public void push(int value) { // false: action=search unrelated=formatTime
        if (top == data.length) {
            grow();
        }
        data[top++] = value;
    }

    public int pop() { // false: subject=popBottom unrelated=readConfig
        if (top == 0) {
            throw new NoSuchElementException();
        }
        return data[--top];
    }

    public int peek() { // false: action=removeTop subject=peekBottom unrelated=sendPing
        return data[top - 1];
    }

    private void grow() { // false: opposite=shrink action=sortStorage subject=growFont unrelated=logOut
        data = Arrays.copyOf(data, data.length * 2 + 1);
    }

    public void trimToSize() { // false: opposite=expandCapacity action=printSize subject=trimWhitespace unrelated=rollDice
        data = Arrays.copyOf(data, top);
    }

    public void dup() { // false: opposite=dropTop action=negateTop subject=duplicateBottom unrelated=openMenu
        push(peek());
    }

    public void swapTopTwo() { // false: action=addTopTwo subject=swapEnds unrelated=clearScreen
        int a = pop();
        int b = pop();
        push(a);
        push(b);
    }

    public boolean contains(int value) { // false: opposite=lacks action=insert subject=containsDuplicates unrelated=isDaytime
        return Arrays.stream(data, 0, top).anyMatch(v -> v == value);
    }

    public void pushAll(int... values) { // false: opposite=popAll action=printAll subject=pushFirstOnly unrelated=parseJson
        for (int value : values) {
            push(value);
        }
    }

    public int sum() { // false: action=multiplyAll subject=sumNegatives unrelated=nextId
        return Arrays.stream(data, 0, top).sum();
    }

    public int headroom() { // false: opposite=usedSlots action=reserveSlots subject=topValue unrelated=windowTitle
        return data.length - top;
    }

    public void dump() { // false: action=reverse subject=printCapacity unrelated=startTimer
        for (int i = top - 1; i >= 0; i--) {
            System.out.println(data[i]);
        }
    }
}
