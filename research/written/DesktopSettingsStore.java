import java.util.HashMap;
import java.util.Map;
import java.util.Set;

public class DesktopSettingsStore {
    private Map<String, String> settings = new HashMap<>();
    private String theme;
    private String language;
    private int fontSize;
    private boolean autosave;

    public boolean squareRoot(String key) { // expect unlikely-name hasSetting
        return settings.containsKey(key);
    }

    public String getTheme() { // expect wrong-subject getLanguage
        return language;
    }

    public boolean isAutosaveEnabled() {
        return autosave;
    }

    public void loadSetting(String key) { // expect wrong-action removeSetting
        settings.remove(key);
    }

    public int throwBall(String key) { // expect unlikely-name getInt
        return Integer.parseInt(settings.get(key));
    }

    public void put(String key, String value) {
        settings.put(key, value);
    }

    public int getFontSize() {
        return fontSize;
    }

    public boolean isDarkTheme() {
        return "dark".equals(theme);
    }

    public void resetSettings() { // expect wrong-action printSettings
        settings.forEach((key, value) -> System.out.println(key + "=" + value));
    }

    public Set<String> keys() {
        return settings.keySet();
    }

    public void setLanguage(String theme) { // expect wrong-subject setTheme
        this.theme = theme;
    }

    public void decreaseFontSize() { // expect opposite-meaning increaseFontSize
        fontSize += 2;
    }

    public void enableAutosave() { // expect opposite-meaning disableAutosave
        autosave = false;
    }
}
