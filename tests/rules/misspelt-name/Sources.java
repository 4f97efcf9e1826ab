// A word is reported where it is chosen, and not where it is imposed.
class Sources {
    interface Feed {
        String readDescripton(); // expect misspelt-name readDescription
    }

    abstract static class Poller {
        abstract int getIntreval(); // expect misspelt-name getInterval
    }

    static class Clock extends Poller implements Feed {
        private String description = "";
        private int interval;

        @Override
        public String readDescripton() {
            return description;
        }

        int getIntreval() {
            return interval;
        }
    }

    static class Plugin extends org.example.library.Extension {
        private boolean ready;

        @Override
        public void initalize() {
            ready = true;
        }

        private boolean isAvaliable() { // expect misspelt-name isAvailable
            return ready;
        }
    }
}
