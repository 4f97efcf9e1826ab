package org.setsquare.shapes;

import java.util.Optional;

public record Box(int x, int y, int width, int height) {
    public Box {
        if (width < 0 || height < 0) {
            throw new IllegalArgumentException("negative side");
        }
    }

    public int area() {
        return width * height;
    }

    public int perimeter() {
        return 2 * (width + height);
    }

    public boolean isEmpty() {
        return area() == 0;
    }

    public boolean contains(int px, int py) {
        return px >= x && px < x + width && py >= y && py < y + height;
    }

    public Box transpose() {
        return new Box(x, y, height, width);
    }

    public Optional<Box> intersection(Box o) {
        int left = Math.max(x, o.x);
        int top = Math.max(y, o.y);
        int w = Math.min(x + width, o.x + o.width) - left;
        int h = Math.min(y + height, o.y + o.height) - top;
        return w > 0 && h > 0 ? Optional.of(new Box(left, top, w, h)) : Optional.empty();
    }
}
