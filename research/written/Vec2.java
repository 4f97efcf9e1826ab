public record Vec2(double x, double y) {
    public Vec2 plus(Vec2 other) { // false: opposite=subtract action=multiply unrelated=snapToGrid
        return new Vec2(x + other.x, y + other.y);
    }

    public Vec2 minus(Vec2 other) { // false: opposite=add action=divide unrelated=randomDirection
        return new Vec2(x - other.x, y - other.y);
    }

    public Vec2 times(double factor) { // false: opposite=dividedBy action=translate subject=scaleXOnly unrelated=parse
        return new Vec2(x * factor, y * factor);
    }

    public double dot(Vec2 other) { // false: action=distanceBetween subject=crossProduct unrelated=aspectRatio
        return x * other.x + y * other.y;
    }

    public double length() { // false: action=setLength subject=angle unrelated=frameRate
        return Math.hypot(x, y);
    }

    public Vec2 unit() { // false: action=negate subject=normalizeAngle unrelated=screenCentre
        double length = length();
        if (length == 0) {
            throw new ArithmeticException("Zero vector");
        }
        return times(1 / length);
    }

    public Vec2 rotate(double radians) { // false: action=stretch subject=rotateByDegrees unrelated=boundingBox
        double cos = Math.cos(radians);
        double sin = Math.sin(radians);
        return new Vec2(x * cos - y * sin, x * sin + y * cos);
    }

    public Vec2 lerp(Vec2 target, double t) { // false: action=reflect unrelated=readFromBuffer
        return plus(target.minus(this).times(t));
    }

    public double distanceTo(Vec2 other) { // false: action=moveTo subject=bearingTo unrelated=mass
        return minus(other).length();
    }

    public boolean isZero() { // false: opposite=isNonZero action=setToZero subject=isUnitLength unrelated=isVisible
        return x == 0 && y == 0;
    }

    public Vec2 negateY() { // false: action=doubleY subject=negateX unrelated=gravity
        return new Vec2(x, -y);
    }

    public static Vec2 fromPolar(double radius, double angle) { // false: opposite=toPolar action=plotPolar subject=fromJson unrelated=mousePosition
        return new Vec2(radius * Math.cos(angle), radius * Math.sin(angle));
    }
}
