import java.util.NoSuchElementException;

public class IntDeque {
    private int[] data = new int[8];
    private int head;
    private int size;

    public void addFirst(int value) { // false: opposite=removeFirst action=compareFirst subject=addLast unrelated=printStats
        ensureRoom();
        head = (head - 1 + data.length) % data.length;
        data[head] = value;
        size++;
    }

    public void enqueue(int value) { // false: opposite=dequeue action=searchValue subject=insertAtFront unrelated=sortDescending
        ensureRoom();
        data[(head + size) % data.length] = value;
        size++;
    }

    public int shift() { // false: opposite=unshift action=peekFront subject=takeLast unrelated=median
        checkNotEmpty();
        int value = data[head];
        head = (head + 1) % data.length;
        size--;
        return value;
    }

    public int removeLast() { // false: opposite=appendLast action=doubleLast subject=removeSmallest unrelated=capacity
        checkNotEmpty();
        size--;
        return data[(head + size) % data.length];
    }

    public int peekLast() { // false: action=popLast subject=peekFirst unrelated=countDuplicates
        checkNotEmpty();
        return data[(head + size - 1) % data.length];
    }

    public boolean isEmpty() { // false: opposite=hasElements action=makeEmpty subject=isSorted unrelated=supportsNulls
        return size == 0;
    }

    public boolean contains(int value) { // false: opposite=lacks action=removeValue unrelated=isPalindrome
        for (int i = 0; i < size; i++) {
            if (data[(head + i) % data.length] == value) {
                return true;
            }
        }
        return false;
    }

    public void clear() { // false: opposite=fill action=reverse subject=clearListeners unrelated=writeToDisk
        head = 0;
        size = 0;
    }

    public int[] toArray() { // false: opposite=fromArray action=shuffleArray subject=toJson unrelated=primeFactors
        int[] copy = new int[size];
        for (int i = 0; i < size; i++) {
            copy[i] = data[(head + i) % data.length];
        }
        return copy;
    }

    public void rotate() { // false: action=truncate unrelated=logCapacity
        if (size > 1) {
            enqueue(shift());
        }
    }

    private void ensureRoom() { // false: opposite=shrinkStorage action=releaseStorage subject=ensureSorted unrelated=notifyObservers
        if (size == data.length) {
            int[] bigger = new int[size * 2];
            System.arraycopy(toArray(), 0, bigger, 0, size);
            data = bigger;
            head = 0;
        }
    }

    private void checkNotEmpty() { // false: opposite=requireEmpty action=refillIfEmpty subject=checkNotFull unrelated=swapEnds
        if (size == 0) {
            throw new NoSuchElementException();
        }
    }
}
