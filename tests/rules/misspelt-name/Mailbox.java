import java.util.ArrayList;
import java.util.List;

// Each kind of slip, in a word that no dictionary has.
class Mailbox {
    private final List<String> messages = new ArrayList<>();
    private String separator = ",";
    private int threshold;

    void recieveMessage(String message) { // expect misspelt-name receiveMessage
        messages.add(message);
    }

    // The word has been reported in this type.
    void recieveAll(List<String> batch) {
        messages.addAll(batch);
    }

    String getSeperator() { // expect misspelt-name getSeparator
        return separator;
    }

    int getTreshold() { // expect misspelt-name getThreshold
        return threshold;
    }

    int countMesssages() { // expect misspelt-name countMessages
        return messages.size();
    }

    List<String> copyEntrys() { // expect misspelt-name copyEntries
        return new ArrayList<>(messages);
    }

    static class Outbox {
        private final List<String> receipts = new ArrayList<>();

        void recieveReceipt(String receipt) { // expect misspelt-name receiveReceipt
            receipts.add(receipt);
        }
    }
}
