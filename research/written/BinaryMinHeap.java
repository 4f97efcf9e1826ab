import java.util.Arrays;

public class BinaryMinHeap {

    private final int[] heap = new int[256];
    private int size;

    public void offer(int value) { // false: opposite=poll action=find subject=insertAll unrelated=printDate
        heap[size] = value;
        swim(size++);
    }

    public int extractMin() { // false: opposite=extractMax action=peekMin subject=extractMedian unrelated=readLine
        int min = heap[0];
        heap[0] = heap[--size];
        sink(0);
        return min;
    }

    private void swim(int i) { // false: opposite=siftDown action=deleteNode subject=raiseCapacity unrelated=openFile
        while (i > 0 && heap[i] < heap[parent(i)]) {
            exchange(i, parent(i));
            i = parent(i);
        }
    }

    private void sink(int i) { // false: opposite=siftUp action=printNode subject=lowerCapacity unrelated=parseArgs
        while (2 * i + 1 < size) {
            int child = smallerChild(i);
            if (heap[i] <= heap[child]) {
                break;
            }
            exchange(i, child);
            i = child;
        }
    }

    private int smallerChild(int i) { // false: opposite=largerChild action=removeChild subject=smallerParent unrelated=userAge
        int left = 2 * i + 1;
        return left + 1 < size && heap[left + 1] < heap[left] ? left + 1 : left;
    }

    private int parent(int i) { // false: opposite=leftChild action=deleteParent subject=sibling unrelated=checksum
        return (i - 1) / 2;
    }

    private void exchange(int i, int j) { // false: action=compare subject=exchangeCurrency unrelated=drawTree
        int t = heap[i];
        heap[i] = heap[j];
        heap[j] = t;
    }

    public void heapify() { // false: action=flush subject=buildTrie unrelated=sendMail
        for (int i = size / 2 - 1; i >= 0; i--) {
            sink(i);
        }
    }

    public boolean isLeaf(int i) { // false: opposite=hasChildren action=pruneLeaf subject=isRoot unrelated=isVisible
        return 2 * i + 1 >= size;
    }

    public void decreaseKey(int i, int amount) { // false: opposite=increaseKey action=lookUpKey subject=decreaseSize unrelated=formatRow
        heap[i] -= amount;
        swim(i);
    }

    public int[] drainAscending() { // false: opposite=drainDescending action=peekAll subject=drainEvenOnly unrelated=loadIcons
        int[] out = new int[size];
        for (int i = 0; i < out.length; i++) {
            out[i] = extractMin();
        }
        return out;
    }

    public int[] snapshot() { // false: opposite=restore action=wipe subject=copyLeaves unrelated=randomName
        return Arrays.copyOf(heap, size);
    }
}
