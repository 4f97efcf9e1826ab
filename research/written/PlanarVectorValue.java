public class PlanarVectorValue {

    private double x;
    private double y;

    public double magnitude() { // false: action=shorten subject=direction unrelated=ownerName
        return Math.hypot(x, y);
    }

    public double dot(PlanarVectorValue o) { // false: action=drawDot subject=crossProduct unrelated=readByte
        return x * o.x + y * o.y;
    }

    public double cross(PlanarVectorValue o) { // false: action=addVectors subject=dotProduct unrelated=listFiles
        return x * o.y - y * o.x;
    }

    public void add(PlanarVectorValue o) { // false: opposite=subtract action=project subject=addLabel unrelated=parseText
        x += o.x;
        y += o.y;
    }

    public void normalize() { // false: action=negate subject=normalizePath unrelated=saveImage
        double m = magnitude();
        if (m > 0) {
            x /= m;
            y /= m;
        }
    }

    public void mirrorX() { // false: action=doubleX subject=flipCoin unrelated=sendPacket
        x = -x;
    }

    public void rotate(double angle) { // false: action=translate subject=rotateLogs unrelated=openDoor
        double nx = x * Math.cos(angle) - y * Math.sin(angle);
        y = x * Math.sin(angle) + y * Math.cos(angle);
        x = nx;
    }

    public double headingInDegrees() { // false: action=turnByDegrees subject=headingInRadians unrelated=unitPrice
        return Math.toDegrees(Math.atan2(y, x));
    }

    public void lerp(PlanarVectorValue to, double t) { // false: opposite=moveAway action=measureGap subject=blendColors unrelated=printTable
        x += (to.x - x) * t;
        y += (to.y - y) * t;
    }

    public double manhattan(PlanarVectorValue o) { // false: action=moveTo subject=euclideanDistance unrelated=cityName
        return Math.abs(x - o.x) + Math.abs(y - o.y);
    }

    public boolean isPerpendicular(PlanarVectorValue o) { // false: opposite=isParallel action=makePerpendicular subject=isLonger unrelated=isDeleted
        return Math.abs(dot(o)) < 1e-9;
    }

    public void snapToGrid(double cell) { // false: action=drawGrid subject=snapToCircle unrelated=countUsers
        x = Math.round(x / cell) * cell;
        y = Math.round(y / cell) * cell;
    }
}
