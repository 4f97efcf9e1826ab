package net.burrow.names;

public final class FileNames {
    private FileNames() {}

    public static String extension(String path) {
        if (path == null) {
            return null;
        }
        int dot = path.lastIndexOf('.');
        return dot <= path.lastIndexOf('/') + 1 ? "" : path.substring(dot + 1);
    }

    public static String baseName(String path) {
        return path == null ? null : path.substring(path.lastIndexOf('/') + 1);
    }

    public static String parent(String path) {
        int slash = path.lastIndexOf('/');
        return slash < 0 ? null : path.substring(0, slash);
    }

    public static boolean isAbsolute(String path) {
        return path.startsWith("/");
    }

    public static boolean isHidden(String path) {
        return baseName(path).startsWith(".");
    }

    public static String toUnix(String path) {
        return path.replace('\\', '/');
    }

    public static String toWindows(String path) {
        return path.replace('/', '\\');
    }

    public static boolean matches(String a, String b, boolean ignoreCase) {
        return ignoreCase ? a.equalsIgnoreCase(b) : a.equals(b);
    }
}
