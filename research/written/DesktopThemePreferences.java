import java.util.prefs.*;

public class DesktopThemePreferences {
    private final Preferences prefs = Preferences.userNodeForPackage(DesktopThemePreferences.class);
    private String language = "en";

    public int getFontSize() {
        return prefs.getInt("fontSize", 13);
    }

    public void setFontSize(int size) {
        prefs.putInt("fontSize", size);
    }

    public void enlargeFont() { // expect opposite-meaning shrinkFont
        setFontSize(getFontSize() - 1);
    }

    public int getWindowWidth() {
        return prefs.getInt("windowWidth", 1024);
    }

    public int getWindowHeight() { // expect wrong-subject getWindowWidth
        return prefs.getInt("windowWidth", 1024);
    }

    public void enableDarkMode() {
        prefs.putBoolean("darkMode", true);
    }

    public void useLightMode() {
        prefs.putBoolean("darkMode", false);
    }

    public void disableAutosave() { // expect opposite-meaning enableAutosave
        prefs.putBoolean("autosave", true);
    }

    public boolean showTooltips() {
        return prefs.getBoolean("showTooltips", true);
    }

    public String getLanguage() { // expect wrong-subject getDefaultLanguage
        return "en";
    }

    public void setLanguage(String tag) {
        language = tag;
        prefs.put("language", language);
    }

    public void setAccentColor(String color) { // expect wrong-action resetAccentColor
        prefs.remove("accentColor");
    }

    public boolean isCustomized() throws BackingStoreException { // expect wrong-action clearPreferences
        prefs.clear();
        prefs.flush();
        return true;
    }

    public void restoreDefaults() throws BackingStoreException {
        prefs.clear();
    }
}
