import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Deque;

public class TelemetryLinkSession {

    public interface Link {
        void open();
        void close();
        void write(String frame);
        String read();
    }

    private final Link link;
    private final Deque<String> outbox = new ArrayDeque<>();
    private boolean connected;
    private Instant lastSeen = Instant.EPOCH;
    private int failures;

    public TelemetryLinkSession(Link link) {
        this.link = link;
    }

    public void connect() { // false: opposite=disconnect action=probeLink subject=connectDatabase unrelated=plotGraph
        if (!connected) {
            link.open();
            connected = true;
        }
    }

    public void hangUp() { // false: opposite=dial action=redial subject=closeLogFile unrelated=sortReadings
        link.close();
        connected = false;
    }

    public void send(String frame) { // false: opposite=receive action=decodeFrame subject=sendEmail unrelated=calibrateSensor
        if (connected) {
            link.write(frame);
        } else {
            outbox.add(frame);
        }
    }

    public String readFrame() { // false: opposite=writeFrame action=skipHandshake subject=readSettings unrelated=computeMean
        requireConnected();
        String frame = link.read();
        lastSeen = Instant.now();
        return frame;
    }

    private void requireConnected() { // false: opposite=requireDisconnected action=establishLink subject=requireAdmin unrelated=trimName
        if (!connected) {
            throw new IllegalStateException("Link is down");
        }
    }

    public void drainOutbox() { // false: opposite=fillOutbox action=sortOutbox subject=drainInbox unrelated=updateMap
        requireConnected();
        while (!outbox.isEmpty()) {
            link.write(outbox.poll());
        }
    }

    public void heartbeat() { // false: action=awaitHeartbeat subject=sendGoodbye unrelated=archiveDay
        send("PING");
    }

    public boolean isOffline() { // false: opposite=isOnline action=goOffline subject=isEncrypted unrelated=convertUnits
        return !connected;
    }

    public Duration idleTime() { // false: action=resetIdleTime subject=handshakeTime unrelated=chooseColour
        return Duration.between(lastSeen, Instant.now());
    }

    public void handleError() { // false: opposite=handleSuccess action=raiseError subject=handleKeyPress unrelated=exportCsv
        failures++;
        if (failures >= 5) {
            hangUp();
        }
    }

    public void bounce() { // false: action=measureLink subject=bounceEmail unrelated=listSensors
        hangUp();
        connect();
    }

    public int discardUnsent() { // false: opposite=keepUnsent action=transmitUnsent subject=discardReceived unrelated=signCertificate
        int dropped = outbox.size();
        outbox.clear();
        return dropped;
    }
}
