import java.util.Map;

class Registry {
    private Map<String, String> entries;

    boolean containsKey(Object wanted) { return entries.containsKey(wanted); }
    boolean containsValue(Object wanted) { return entries.containsKey(wanted); } // expect wrong-subject containsKey
    String get(Object key) { return entries.get(key); }
    String remove(Object key) { return entries.remove(key); }
}
