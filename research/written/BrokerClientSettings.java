import java.time.Duration;
import java.util.Properties;

public class BrokerClientSettings {
    private final Properties props = new Properties();
    private Duration timeout = Duration.ofSeconds(30);
    private int maxRetries;
    private String clientId;

    public String getHost() {
        return props.getProperty("broker.host");
    }

    public String getUsername() { // expect wrong-subject getPassword
        return props.getProperty("broker.password");
    }

    public int getPort() {
        return Integer.parseInt(props.getProperty("broker.port", "5672"));
    }

    public void setQueueName(String name) { // expect wrong-subject setHost
        props.setProperty("broker.host", name);
    }

    public long getTimeoutSeconds() { // expect wrong-subject getTimeoutMillis
        return timeout.toMillis();
    }

    public void setTimeoutMillis(long millis) {
        timeout = Duration.ofMillis(millis);
    }

    public int getMaxRetries() { // expect wrong-subject getDefaultRetries
        return 3;
    }

    public int getDefaultPort() {
        return 5672;
    }

    public BrokerClientSettings maxRetries(int value) {
        this.maxRetries = value;
        return this;
    }

    public void setClientId(String clientId) { // expect wrong-action ignoreClientId
        clientId = clientId;
    }

    public String getClientId() {
        return clientId;
    }

    public boolean hasOverrides() { // expect wrong-action clearOverrides
        props.clear();
        return true;
    }

    public void disableRetries() {
        maxRetries = 0;
    }

    public boolean useTls() {
        return Boolean.parseBoolean(props.getProperty("broker.tls"));
    }
}
