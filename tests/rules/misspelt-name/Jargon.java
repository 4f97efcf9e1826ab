import java.util.List;

// Each is one slip from a common word, and none is a misspelling.
interface Jargon {
    List<String> listGuids();

    String stripParens(String expression);

    int countUnacked();

    String getSharee();

    void normaliseColour();

    void registerClosable(java.io.Closeable closeable);

    String toASCIItext();

    void sendPong(String ping);

    void rebalanceSubnets();
}
