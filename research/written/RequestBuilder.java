import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.*;

public class RequestBuilder {
    private final Map<String, String> headers = new LinkedHashMap<>();
    private final Map<String, String> params = new LinkedHashMap<>();
    private Duration timeout = Duration.ofSeconds(30);
    private String body;
    private boolean followRedirects = true;

    public RequestBuilder header(String name, String value) { // false: opposite=stripHeader action=logHeader subject=queryParam unrelated=openSocket
        headers.put(name, value);
        return this;
    }

    public RequestBuilder withoutCookies() { // false: opposite=withCookies action=signCookies subject=withoutBody unrelated=retryTwice
        headers.remove("Cookie");
        return this;
    }

    public RequestBuilder bearer(String token) { // false: opposite=anonymous action=refreshToken subject=basicAuth unrelated=gzipBody
        return header("Authorization", "Bearer " + token);
    }

    public RequestBuilder json(String payload) { // false: action=parseJson subject=xml unrelated=useProxy
        body = payload;
        return header("Content-Type", "application/json");
    }

    public RequestBuilder page(int number) { // false: action=cachePage subject=sortOrder unrelated=trustCertificate
        if (number < 1) {
            throw new IllegalArgumentException("Pages start at 1");
        }
        params.put("page", String.valueOf(number));
        return this;
    }

    public RequestBuilder timeoutMillis(long value) { // false: opposite=noTimeout action=sleepMillis subject=timeoutMinutes unrelated=acceptLanguage
        timeout = Duration.ofMillis(value);
        return this;
    }

    public RequestBuilder disableRedirects() { // false: opposite=enableRedirects action=countRedirects subject=disableCaching unrelated=attachFile
        followRedirects = false;
        return this;
    }

    public String buildQueryString() { // false: opposite=parseQueryString action=clearQueryString subject=buildHeaderBlock unrelated=resolveHost
        StringJoiner query = new StringJoiner("&");
        params.forEach((key, value) -> query.add(escape(key) + "=" + escape(value)));
        return query.toString();
    }

    private static String escape(String text) { // false: opposite=unescape action=abbreviate subject=escapeSql unrelated=userAgent
        return URLEncoder.encode(text, StandardCharsets.UTF_8);
    }

    public int contentLength() { // false: action=truncateContent subject=headerCount unrelated=statusCode
        return body == null ? 0 : body.getBytes(StandardCharsets.UTF_8).length;
    }

    public boolean hasCredentials() { // false: opposite=isAnonymous action=dropCredentials subject=hasBody unrelated=isIdempotent
        return headers.containsKey("Authorization");
    }

    public static boolean isServerError(int status) { // false: opposite=isSuccess action=throwServerError subject=isClientError unrelated=supportsHttp2
        return status >= 500 && status < 600;
    }
}
