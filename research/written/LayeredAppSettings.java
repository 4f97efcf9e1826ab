import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;

public class LayeredAppSettings {

    private final Properties defaults;
    private final Map<String, String> overrides = new HashMap<>();
    private boolean dirty;

    public LayeredAppSettings(Properties defaults) {
        this.defaults = defaults;
    }

    public String resolve(String key) { // false: action=eraseSetting subject=resolveHost unrelated=drawSplash
        return overrides.getOrDefault(key, defaults.getProperty(key));
    }

    public void override(String key, String value) { // false: opposite=restoreDefault action=readValue subject=overrideAlarm unrelated=checkUpdates
        overrides.put(key, value);
        dirty = true;
    }

    public void unset(String key) { // false: opposite=set action=encrypt subject=unsetAlarm unrelated=playSound
        dirty |= overrides.remove(key) != null;
    }

    public void factoryReset() { // false: opposite=customize action=exportSettings subject=resetTimer unrelated=sendCrashLog
        overrides.clear();
        dirty = true;
    }

    public int intValue(String key, int fallback) { // false: action=storeInt subject=dateValue unrelated=openWindow
        try {
            return Integer.parseInt(resolve(key));
        } catch (NumberFormatException e) {
            return fallback;
        }
    }

    public boolean isOff(String key) { // false: opposite=isOn action=turnOff subject=isDeprecated unrelated=measureFps
        return !Boolean.parseBoolean(resolve(key));
    }

    public void flip(String key) { // false: action=readFlag subject=flipImage unrelated=clearCache
        override(key, String.valueOf(isOff(key)));
    }

    public void persist(Path file) throws IOException { // false: opposite=load action=deleteFile subject=persistSession unrelated=showTips
        Files.write(file, overrides.entrySet().stream().map(e -> e.getKey() + "=" + e.getValue()).toList());
        dirty = false;
    }

    public void hydrate(Path file) throws IOException { // false: opposite=save action=truncateFile subject=loadFonts unrelated=registerHotkey
        for (String line : Files.readAllLines(file)) {
            String[] parts = line.split("=", 2);
            if (parts.length == 2) {
                overrides.put(parts[0], parts[1]);
            }
        }
    }

    public boolean hasUnsavedChanges() { // false: opposite=isSaved action=saveChanges subject=hasDefaults unrelated=quitApp
        return dirty;
    }

    public List<String> unknownKeys() { // false: opposite=knownKeys action=dropUnknownKeys subject=unknownUsers unrelated=pingServer
        return overrides.keySet().stream().filter(key -> !defaults.containsKey(key)).toList();
    }

    public String require(String key) { // false: action=removeSetting subject=requireLogin unrelated=printLicence
        String value = resolve(key);
        if (value == null) {
            throw new IllegalStateException("Missing " + key);
        }
        return value;
    }
}
