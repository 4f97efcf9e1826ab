public class VoxelOffsetTriple {
    private int x;
    private int y;
    private int z;

    public VoxelOffsetTriple(int x, int y, int z) {
        this.x = x;
        this.y = y;
        this.z = z;
    }

    public void add(VoxelOffsetTriple o) { // expect opposite-meaning subtract
        x -= o.x;
        y -= o.y;
        z -= o.z;
    }

    public void divide(int k, VoxelOffsetTriple out) {
        out.x = x / k;
        out.y = y / k;
        out.z = z / k;
    }

    public void multiply(int k, VoxelOffsetTriple out) { // expect wrong-action add
        out.x = x + k;
        out.y = y + k;
        out.z = z + k;
    }

    public VoxelOffsetTriple plus(VoxelOffsetTriple o) {
        return new VoxelOffsetTriple(x + o.x, y + o.y, z + o.z);
    }

    public int method2() { // expect unlikely-name lengthSquared
        return x * x + y * y + z * z;
    }

    public VoxelOffsetTriple copy() {
        return new VoxelOffsetTriple(x, y, z);
    }

    public int getX() {
        return x;
    }

    public void setZ(int value) {
        z = value;
    }

    public int minCoordinate() { // expect opposite-meaning maxCoordinate
        return Math.max(x, Math.max(y, z));
    }

    public int getZ() { // expect wrong-subject getY
        return y;
    }

    public VoxelOffsetTriple minus(VoxelOffsetTriple o) { // expect opposite-meaning plus
        return new VoxelOffsetTriple(x + o.x, y + o.y, z + o.z);
    }

    public boolean isOrigin() {
        return x == 0 && y == 0 && z == 0;
    }

    public void setY(int y) { // expect wrong-subject setX
        this.x = y;
    }
}
