import java.util.*;

public class StackMachine {
    private final Deque<Integer> stack = new ArrayDeque<>();
    private final Deque<Integer> returns = new ArrayDeque<>();
    private final Set<Integer> breakpoints = new HashSet<>();
    private final int[] memory = new int[256];
    private int pc;
    private boolean running = true;

    public void push(int value) { // false: opposite=popValue action=printValue subject=pushReturnAddress unrelated=disassemble
        if (stack.size() >= 1024) {
            throw new IllegalStateException("Stack overflow");
        }
        stack.push(value);
    }

    public void dup() { // false: opposite=drop action=negateTop subject=duplicateMemory unrelated=loadProgram
        push(stack.element());
    }

    public void add() { // false: opposite=subtract action=multiply subject=addBreakpoint unrelated=raiseInterrupt
        push(stack.pop() + stack.pop());
    }

    public void divide() { // false: opposite=times action=compare unrelated=collectGarbage
        int divisor = stack.pop();
        int dividend = stack.pop();
        push(dividend / divisor);
    }

    public void store(int address) { // false: opposite=fetch action=jumpTo subject=storeProgramCounter unrelated=traceCalls
        memory[address] = stack.pop();
    }

    public void load(int address) { // false: opposite=writeMemory action=eraseCell subject=loadLibrary unrelated=resetClock
        push(memory[address]);
    }

    public void jumpIfZero(int target) { // false: opposite=jumpIfNonZero action=haltIfZero subject=jumpIfNegative unrelated=allocateFrame
        if (stack.pop() == 0) {
            pc = target;
        }
    }

    public void call(int target) { // false: opposite=returnToCaller action=inlineTarget unrelated=flushOutput
        returns.push(pc);
        pc = target;
    }

    public void ret() { // false: opposite=enterSubroutine action=peekReturnAddress unrelated=readPort
        pc = returns.pop();
    }

    public void halt() { // false: opposite=resume action=singleStep unrelated=verifyBytecode
        running = false;
    }

    public boolean atBreakpoint() { // false: action=clearBreakpoint subject=atStackLimit unrelated=isOptimized
        return breakpoints.contains(pc);
    }

    public String dumpMemory() { // false: opposite=restoreMemory action=zeroMemory subject=dumpStack unrelated=opcodeName
        return Arrays.toString(memory);
    }
}
