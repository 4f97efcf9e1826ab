// A slip that makes a real word counts only where the type has the right one.
class Packet {
    private byte[] bytes = new byte[0];
    private int sting;
    private String string = "";

    byte[] getByes() { // expect misspelt-name getBytes
        return bytes.clone();
    }

    int getSting() {
        return sting;
    }

    String getString() {
        return string;
    }

    interface Position {
        double getLatitude();

        double getAltitude();
    }

    static class Tournament {
        private int teams;

        int countByes() {
            return Integer.highestOneBit(teams) * 2 - teams;
        }
    }
}
