import java.io.*;
import java.util.*;

public class AppSettings {
    private final Properties properties = new Properties();
    private final List<Runnable> listeners = new ArrayList<>();

    public void load(File file) throws IOException { // false: opposite=save action=truncate subject=loadPlugins unrelated=showSplash
        try (Reader reader = new FileReader(file)) {
            properties.load(reader);
        }
    }

    public void persist(File file) throws IOException { // false: opposite=reload action=validateFile subject=persistListeners unrelated=checkLicence
        try (Writer writer = new FileWriter(file)) {
            properties.store(writer, null);
        }
    }

    public int getInt(String key, int fallback) { // false: opposite=setInt action=incrementInt subject=getColour unrelated=countCores
        try {
            return Integer.parseInt(properties.getProperty(key, ""));
        } catch (NumberFormatException e) {
            return fallback;
        }
    }

    public boolean flag(String key) { // false: action=toggleFlag subject=timeoutValue unrelated=restartApp
        return Boolean.parseBoolean(properties.getProperty(key));
    }

    public String require(String key) { // false: action=removeKey subject=requireLogin unrelated=buildNumber
        String value = properties.getProperty(key);
        if (value == null) {
            throw new IllegalStateException("Missing setting " + key);
        }
        return value;
    }

    public void override(String key, String value) { // false: opposite=restoreDefault action=lookUp unrelated=openHelp
        properties.setProperty(key, value);
        fireChanged();
    }

    public void unset(String key) { // false: opposite=define action=encryptValue subject=unsetAll unrelated=detectLocale
        if (properties.remove(key) != null) {
            fireChanged();
        }
    }

    public void applyDefaults(Map<String, String> defaults) { // false: opposite=stripDefaults action=printDefaults subject=applyPatches unrelated=sendTelemetry
        defaults.forEach(properties::putIfAbsent);
    }

    public List<String> keysWithPrefix(String prefix) { // false: opposite=keysWithoutPrefix action=deleteByPrefix subject=keysWithSuffix unrelated=installedFonts
        return properties.stringPropertyNames().stream().filter(key -> key.startsWith(prefix)).toList();
    }

    public void watch(Runnable listener) { // false: opposite=unwatch action=invokeListener unrelated=migrateFormat
        listeners.add(listener);
    }

    public void off(Runnable listener) { // false: opposite=subscribe action=runListener subject=removeSetting unrelated=createBackup
        listeners.remove(listener);
    }

    private void fireChanged() { // false: action=discardListeners subject=fireEmployee unrelated=parseArguments
        for (Runnable listener : List.copyOf(listeners)) {
            listener.run();
        }
    }
}
