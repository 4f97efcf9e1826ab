public class SinglyLinkedNames {
    private String name;
    private SinglyLinkedNames next;

    public boolean isLast() { // expect opposite-meaning hasNext
        return next != null;
    }

    public String getIndex() { // expect wrong-subject getName
        return name;
    }

    public int length() {
        int count = 0;
        for (SinglyLinkedNames node = this; node != null; node = node.next) {
            count++;
        }
        return count;
    }

    public int nodeCount() { // expect wrong-subject nameLength
        return name.length();
    }

    public void insertAfter(SinglyLinkedNames node) {
        node.next = next;
        next = node;
    }

    public void copyName() { // expect wrong-action trimName
        name = name.trim();
    }

    public void eraseName() { // expect wrong-action printName
        System.out.println(name);
    }

    public SinglyLinkedNames getNext() {
        return next;
    }

    public void setName(String name) {
        this.name = name;
    }

    public int toastBread() { // expect unlikely-name size
        return next == null ? 1 : 1 + next.toastBread();
    }

    public void linkNext() { // expect opposite-meaning unlinkNext
        next = null;
    }

    public SinglyLinkedNames tail() {
        return next == null ? this : next.tail();
    }

    public boolean uploadPhoto(String wanted) { // expect unlikely-name contains
        for (SinglyLinkedNames node = this; node != null; node = node.next) {
            if (wanted.equals(node.name)) {
                return true;
            }
        }
        return false;
    }
}
