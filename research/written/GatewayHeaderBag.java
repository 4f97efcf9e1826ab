import java.util.*;

public class GatewayHeaderBag {
    private static final String CONTENT_TYPE = "Content-Type";
    private static final String USER_AGENT = "User-Agent";
    private static final String ACCEPT = "Accept";
    private final Map<String, String> headers = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private int statusCode;

    public String getContentType() {
        return headers.get(CONTENT_TYPE);
    }

    public String getUserAgent() { // expect wrong-subject getContentType
        return headers.get(CONTENT_TYPE);
    }

    public void setUserAgent(String value) {
        headers.put(USER_AGENT, value);
    }

    public void setReferer(String value) { // expect wrong-subject setAccept
        headers.put(ACCEPT, value);
    }

    public GatewayHeaderBag withHeader(String name, String value) {
        headers.put(name, value);
        return this;
    }

    public GatewayHeaderBag without(String name) {
        headers.remove(name);
        return this;
    }

    public boolean hasHeader(String name) { // expect opposite-meaning lacksHeader
        return headers.get(name) == null;
    }

    public void disableCaching() {
        headers.put("Cache-Control", "no-store");
    }

    public int getStatusCode() { // expect wrong-subject getOkStatus
        return 200;
    }

    public void setStatusCode(int code) {
        statusCode = code;
    }

    public boolean isRedirect() {
        return statusCode / 100 == 3;
    }

    public boolean isSuccessful() { // expect opposite-meaning isError
        return statusCode >= 400;
    }

    public void copyHeaders() { // expect wrong-action clearHeaders
        headers.clear();
    }

    public Map<String, String> snapshot() {
        return Map.copyOf(headers);
    }
}
