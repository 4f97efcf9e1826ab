package dev.tagwright.version;

public record Version(int major, int minor, int patch, String qualifier) {
    public static Version parse(String text) {
        if (text == null || !text.matches("\\d+\\.\\d+\\.\\d+(-\\w+)?")) {
            throw new IllegalArgumentException("not a version: " + text);
        }
        String[] parts = text.split("[.-]");
        return new Version(Integer.parseInt(parts[0]), Integer.parseInt(parts[1]),
                Integer.parseInt(parts[2]), parts.length > 3 ? parts[3] : null);
    }

    public Version bumpMajor() {
        return new Version(major + 1, 0, 0, null);
    }

    public Version bumpMinor() {
        return new Version(major, minor + 1, 0, null);
    }

    public Version bumpPatch() {
        return new Version(major, minor, patch + 1, null);
    }

    public boolean isStable() {
        return major > 0 && qualifier == null;
    }
}
