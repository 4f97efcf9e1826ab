package io.lever.flags;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

public class Flags {
    private final Map<String, Boolean> states = new TreeMap<>();
    private final Map<String, String> settings = new HashMap<>();
    private final Set<String> betaUsers = new HashSet<>();

    public void enable(String flag) {
        states.put(flag, true);
    }

    public void disable(String flag) {
        states.put(flag, false);
    }

    public void enrol(String user) {
        betaUsers.add(user);
    }

    public boolean isOn(String flag, String user) {
        return states.getOrDefault(flag, betaUsers.contains(user));
    }

    public List<String> enabledFlags() {
        return states.keySet().stream().filter(states::get).toList();
    }

    public void set(String key, String value) {
        settings.put(key, value);
    }

    public int getInt(String key, int fallback) {
        return settings.containsKey(key) ? Integer.parseInt(settings.get(key)) : fallback;
    }

    public long getLong(String key, long fallback) {
        return settings.containsKey(key) ? Long.parseLong(settings.get(key)) : fallback;
    }
}
