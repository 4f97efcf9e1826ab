import java.util.*;

class Box extends Base {
    int getNorthGap() {
        return readNorthMargin();
    }

    int getNorthMargin() {
        return readNorthMargin();
    }

    int getSouthGap() {
        return readSouthMargin();
    }

    int getSouthMargin() {
        return readSouthMargin();
    }

    int getEastGap() {
        return readEastMargin();
    }

    int getEastMargin() {
        return readEastMargin();
    }

    int getWestGap() {
        return readWestMargin();
    }

    int getWestMargin() {
        return readWestMargin();
    }

    int getInnerGap() {
        return readInnerMargin();
    }

    int getInnerMargin() {
        return readInnerMargin();
    }
}
