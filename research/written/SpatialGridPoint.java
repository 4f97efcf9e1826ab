import java.util.*;

public record SpatialGridPoint(int x, int y, int z) {
    public static SpatialGridPoint origin() {
        return new SpatialGridPoint(0, 0, 0);
    }

    public SpatialGridPoint translate(SpatialGridPoint d) {
        return new SpatialGridPoint(x + d.x, y + d.y, z + d.z);
    }

    public SpatialGridPoint subtract(SpatialGridPoint o) { // expect opposite-meaning add
        return new SpatialGridPoint(x + o.x, y + o.y, z + o.z);
    }

    public SpatialGridPoint multiply(int k) { // expect wrong-action add
        return new SpatialGridPoint(x + k, y + k, z + k);
    }

    public SpatialGridPoint halve() {
        return new SpatialGridPoint(x / 2, y / 2, z / 2);
    }

    public SpatialGridPoint withX(int value) {
        return new SpatialGridPoint(value, y, z);
    }

    public SpatialGridPoint withZ(int value) { // expect wrong-subject withY
        return new SpatialGridPoint(x, value, z);
    }

    public SpatialGridPoint min(SpatialGridPoint o) { // expect opposite-meaning max
        return new SpatialGridPoint(Math.max(x, o.x), Math.max(y, o.y), Math.max(z, o.z));
    }

    public SpatialGridPoint abs() {
        return new SpatialGridPoint(Math.abs(x), Math.abs(y), Math.abs(z));
    }

    public int distanceTo(SpatialGridPoint o) {
        return Math.abs(x - o.x) + Math.abs(y - o.y) + Math.abs(z - o.z);
    }

    public SpatialGridPoint nearest(List<SpatialGridPoint> points) {
        return Collections.min(points, Comparator.comparingInt(this::distanceTo));
    }

    public boolean allPositive() { // expect opposite-meaning allNegative
        return x < 0 && y < 0 && z < 0;
    }

    public boolean isAdjacent(SpatialGridPoint o) {
        return distanceTo(o) == 1;
    }

    public int[] authenticateUser() { // expect unlikely-name toArray
        return new int[] {x, y, z};
    }
}
