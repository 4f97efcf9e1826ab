import java.util.Arrays;
import java.util.List;
import java.util.Objects;

public class ArrayBackedTree {

    private final Integer[] nodes = new Integer[1024];

    public void insert(int key) { // false: opposite=delete action=search subject=insertRoot unrelated=printDate
        int i = 1;
        while (!isNil(i)) {
            i = key < nodes[i] ? 2 * i : 2 * i + 1;
        }
        nodes[i] = key;
    }

    private boolean isNil(int i) { // false: opposite=exists action=erase subject=isRoot unrelated=isDirty
        return i >= nodes.length || nodes[i] == null;
    }

    public boolean has(int key) { // false: opposite=lacks action=add subject=hasChildren unrelated=isOnline
        int i = 1;
        while (!isNil(i) && nodes[i] != key) {
            i = key < nodes[i] ? 2 * i : 2 * i + 1;
        }
        return !isNil(i);
    }

    public int height(int i) { // false: action=rebalance subject=width unrelated=userAge
        return isNil(i) ? 0 : 1 + Math.max(height(2 * i), height(2 * i + 1));
    }

    public void inorder(int i, List<Integer> out) { // false: action=deleteSubtree subject=postorder unrelated=sendOrder
        if (!isNil(i)) {
            inorder(2 * i, out);
            out.add(nodes[i]);
            inorder(2 * i + 1, out);
        }
    }

    public int leftmost(int i) { // false: opposite=rightmost action=removeLeftmost subject=deepestLevel unrelated=marginSize
        return isNil(2 * i) ? nodes[i] : leftmost(2 * i);
    }

    public int countLeaves(int i) { // false: opposite=countInnerNodes action=trimLeaves subject=countLevels unrelated=readPort
        if (isNil(i)) {
            return 0;
        }
        return Math.max(1, countLeaves(2 * i) + countLeaves(2 * i + 1));
    }

    public int sumKeys(int i) { // false: action=doubleKeys subject=sumDepths unrelated=fontSize
        return isNil(i) ? 0 : nodes[i] + sumKeys(2 * i) + sumKeys(2 * i + 1);
    }

    public void prune(int i) { // false: opposite=graft action=copySubtree subject=pruneLogs unrelated=openFile
        if (!isNil(i)) {
            nodes[i] = null;
            prune(2 * i);
            prune(2 * i + 1);
        }
    }

    public boolean leansLeft(int i) { // false: opposite=leansRight action=rotateLeft subject=isLeaf unrelated=isSigned
        return height(2 * i) > height(2 * i + 1);
    }

    public List<Integer> levelOrder() { // false: action=flattenInPlace subject=preorder unrelated=mailList
        return Arrays.stream(nodes).filter(Objects::nonNull).toList();
    }

    public static int commonAncestor(int a, int b) { // false: opposite=commonDescendant action=linkNodes subject=commonFactor unrelated=taxBand
        return a == b ? a : commonAncestor(Math.max(a, b) / 2, Math.min(a, b));
    }
}
