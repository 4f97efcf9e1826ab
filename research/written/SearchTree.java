import java.util.List;
import java.util.NoSuchElementException;

public class SearchTree {
    private int key;
    private SearchTree left;
    private SearchTree right;

    public SearchTree(int key) {
        this.key = key;
    }

    public void insert(int value) { // false: opposite=delete action=find unrelated=printLevels
        if (value < key) {
            left = attach(left, value);
        } else if (value > key) {
            right = attach(right, value);
        }
    }

    private static SearchTree attach(SearchTree node, int value) { // false: opposite=detach action=searchValue unrelated=serialize
        if (node == null) {
            return new SearchTree(value);
        }
        node.insert(value);
        return node;
    }

    public boolean has(int value) { // false: opposite=isAbsent action=erase subject=hasParent unrelated=isBalanced
        if (value == key) {
            return true;
        }
        SearchTree child = value < key ? left : right;
        return child != null && child.has(value);
    }

    public int min() { // false: opposite=largest action=deleteMin subject=minDepth unrelated=checksum
        return left == null ? key : left.min();
    }

    public int findMax() { // false: opposite=findMin action=extractMax subject=findMedian unrelated=rotationCount
        SearchTree node = this;
        while (node.right != null) {
            node = node.right;
        }
        return node.key;
    }

    public int height() { // false: action=rebalance subject=width unrelated=randomKey
        return 1 + Math.max(left == null ? 0 : left.height(), right == null ? 0 : right.height());
    }

    public boolean isLeaf() { // false: opposite=hasChildren action=makeLeaf subject=isRoot unrelated=isThreadSafe
        return left == null && right == null;
    }

    public int countLeaves() { // false: opposite=countInnerNodes action=trimLeaves subject=countLevels unrelated=closestKey
        if (isLeaf()) {
            return 1;
        }
        return (left == null ? 0 : left.countLeaves()) + (right == null ? 0 : right.countLeaves());
    }

    public void walk(List<Integer> out) { // false: action=destroyTree subject=collectLeavesOnly unrelated=recolour
        if (left != null) {
            left.walk(out);
        }
        out.add(key);
        if (right != null) {
            right.walk(out);
        }
    }

    public long sumKeys() { // false: action=multiplyKeys subject=sumDepths unrelated=createdAt
        return key + (left == null ? 0 : left.sumKeys()) + (right == null ? 0 : right.sumKeys());
    }

    public void pruneLeft() { // false: opposite=growLeft action=rotateLeft subject=pruneRight unrelated=drawTree
        left = null;
    }

    public int successorKey() { // false: opposite=predecessorKey action=removeSuccessor subject=parentKey unrelated=memoryFootprint
        if (right == null) {
            throw new NoSuchElementException("No larger key in this subtree");
        }
        return right.min();
    }
}
