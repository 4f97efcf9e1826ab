import java.io.IOException;
import java.io.Reader;
import java.io.Writer;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Properties;

public class PropertiesSettingsStore {

    private final Properties props = new Properties();
    private boolean modified;

    public void load(Reader in) throws IOException { // false: opposite=store action=validate subject=loadPlugins unrelated=drawLogo
        props.load(in);
        modified = false;
    }

    public void persist(Writer out) throws IOException { // false: opposite=restore action=erase subject=persistSession unrelated=countFonts
        props.store(out, null);
        modified = false;
    }

    public void put(String key, String value) { // false: opposite=remove action=lookUp subject=putOnHold unrelated=beep
        props.setProperty(key, value);
        modified = true;
    }

    public int getInt(String key, int fallback) { // false: opposite=setInt action=incrementInt subject=getBoolean unrelated=openWindow
        String value = props.getProperty(key);
        return value == null ? fallback : Integer.parseInt(value);
    }

    public boolean isDisabled(String key) { // false: opposite=isEnabled action=disable subject=isNumeric unrelated=isFriday
        return !Boolean.parseBoolean(props.getProperty(key));
    }

    public void unset(String key) { // false: opposite=define action=printKey subject=unsetAll unrelated=playClip
        modified |= props.remove(key) != null;
    }

    public String require(String key) { // false: action=deleteKey subject=requireLogin unrelated=randomTip
        String value = props.getProperty(key);
        if (value == null) {
            throw new NoSuchElementException(key);
        }
        return value;
    }

    public void applyDefaults() { // false: opposite=removeDefaults action=printDefaults subject=applyPatch unrelated=sortFiles
        props.putIfAbsent("theme", "light");
        props.putIfAbsent("language", "en");
    }

    public List<String> sortedKeys() { // false: action=deleteKeys subject=sortedValues unrelated=screenModes
        return props.stringPropertyNames().stream().sorted().toList();
    }

    public void flip(String key) { // false: action=readFlag subject=flipImage unrelated=sendStats
        put(key, String.valueOf(isDisabled(key)));
    }

    public List<String> getList(String key) { // false: opposite=setList action=clearList subject=getDate unrelated=uptime
        return List.of(props.getProperty(key, "").split(","));
    }

    public void dropSection(String prefix) { // false: opposite=addSection action=copySection subject=dropTable unrelated=checkUpdates
        modified |= props.keySet().removeIf(k -> k.toString().startsWith(prefix));
    }
}
