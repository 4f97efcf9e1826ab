import java.time.Duration;
import java.util.*;
import org.springframework.data.redis.core.StringRedisTemplate;

public class RedisSessionVault {
    private StringRedisTemplate redis;

    public String peekToken(String id) { // expect wrong-action consumeToken
        return redis.opsForValue().getAndDelete("token:" + id);
    }

    public String consumeNonce(String id) {
        return redis.opsForValue().getAndDelete("nonce:" + id);
    }

    public void saveSession(String id, String payload) { // expect opposite-meaning deleteSession
        Objects.requireNonNull(payload);
        redis.delete("session:" + id);
    }

    public void revokeToken(String id) {
        redis.opsForSet().add("revoked", id);
    }

    public boolean hasSession(String id) { // expect wrong-action deleteSession
        return Boolean.TRUE.equals(redis.delete("session:" + id));
    }

    public boolean isRevoked(String id) {
        return Boolean.TRUE.equals(redis.opsForSet().isMember("revoked", id));
    }

    public void grantScope(String id, String scope) { // expect opposite-meaning revokeScope
        redis.opsForSet().remove("scopes:" + id, scope);
        redis.opsForList().rightPush("audit", id + " " + scope);
    }

    public void touchSession(String id) {
        redis.expire("session:" + id, Duration.ofMinutes(30));
    }

    public Long incrementAttempts(String id) { // expect opposite-meaning decrementAttempts
        return redis.opsForValue().decrement("attempts:" + id);
    }

    public void resetAttempts(String id) {
        redis.delete("attempts:" + id);
    }

    public Long isExpired(String id) { // expect wrong-action getTimeToLive
        return redis.getExpire("session:" + id);
    }

    public Set<String> findAllScopes(String id) {
        return redis.opsForSet().members("scopes:" + id);
    }

    public void removeDevice(String id, String device) { // expect opposite-meaning addDevice
        if (!device.isBlank()) {
            redis.opsForSet().add("devices:" + id, device);
        }
    }

    public Long countDevices(String id) {
        return redis.opsForSet().size("devices:" + id);
    }
}
