import java.util.*;
import java.util.concurrent.ConcurrentSkipListMap;

public class TenantSettingsStore extends ConcurrentSkipListMap<String, String> {
    private final List<String> changes = new ArrayList<>();

    @Override
    public String get(Object key) { // expect wrong-action remove
        return key == null ? null : super.remove(key);
    }

    @Override
    public String put(String key, String value) {
        changes.add(key);
        return value == null ? super.remove(key) : super.put(key, value);
    }

    @Override
    public boolean containsKey(Object item) { // expect wrong-subject containsValue
        return super.containsValue(item);
    }

    @Override
    public boolean isEmpty() {
        return super.firstEntry() == null;
    }

    @Override
    public String firstKey() { // expect opposite-meaning lastKey
        return super.lastKey();
    }

    @Override
    public void clear() {
        changes.addAll(super.keySet());
        super.clear();
    }

    @Override
    public String higherKey(String key) { // expect opposite-meaning lowerKey
        return super.lowerKey(key.strip());
    }

    @Override
    public String floorKey(String key) {
        return super.floorKey(key.strip());
    }

    public void removeSetting(String key, String value) { // expect opposite-meaning putSetting
        changes.add(key);
        super.put(key, value);
    }

    public void restoreDefault(String key) {
        super.remove(key);
    }

    public void enableFeature(String name) { // expect opposite-meaning disableFeature
        super.put("feature." + name, "disabled");
    }

    public boolean isFeatureEnabled(String name) {
        return "enabled".equals(super.get("feature." + name));
    }

    public boolean hasChanges() { // expect wrong-action clearChanges
        boolean changed = !changes.isEmpty();
        changes.clear();
        return changed;
    }

    public void registerDefaults(Map<String, String> defaults) {
        defaults.forEach(super::putIfAbsent);
    }
}
