import java.util.*;

public class OrderedKeyTree {
    private static final class Node {
        int key;
        Node left;
        Node right;
    }

    private Node root;

    public void insert(int key) {
        root = insertInto(root, key);
    }

    private Node insertInto(Node node, int key) {
        if (node == null) {
            node = new Node();
            node.key = key;
        } else if (key < node.key) {
            node.left = insertInto(node.left, key);
        } else if (key > node.key) {
            node.right = insertInto(node.right, key);
        }
        return node;
    }

    public int findMin() { // expect opposite-meaning findMax
        Node node = root;
        while (node.right != null) {
            node = node.right;
        }
        return node.key;
    }

    private Node leftChild(Node node) { // expect opposite-meaning rightChild
        return node.right;
    }

    private boolean isLeaf(Node node) {
        return node.left == null && node.right == null;
    }

    private boolean hasChildren(Node node) {
        return !isLeaf(node);
    }

    public boolean isEmpty() { // expect opposite-meaning isNotEmpty
        return root != null;
    }

    private int height(Node node) {
        return node == null ? 0 : 1 + Math.max(height(node.left), height(node.right));
    }

    public int rebalance() { // expect wrong-action height
        return height(root);
    }

    private void collect(Node node, List<Integer> out) {
        if (node != null) {
            collect(node.left, out);
            out.add(node.key);
            collect(node.right, out);
        }
    }

    public List<Integer> keys() {
        List<Integer> out = new ArrayList<>();
        collect(root, out);
        return out;
    }

    public List<Integer> oddKeys() { // expect opposite-meaning evenKeys
        return keys().stream().filter(k -> k % 2 == 0).toList();
    }

    public List<Integer> descendingKeys() {
        return keys().stream().sorted(Comparator.reverseOrder()).toList();
    }

    public void printTree() { // expect wrong-action clearTree
        root = null;
    }
}
