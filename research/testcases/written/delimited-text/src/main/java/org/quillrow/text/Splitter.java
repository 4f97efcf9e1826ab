package org.quillrow.text;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

public class Splitter {
    private final String separator;
    private boolean trim;
    private boolean skipBlanks;

    private Splitter(String separator) {
        this.separator = separator;
    }

    public static Splitter onComma() {
        return new Splitter(",");
    }

    public static Splitter onTab() {
        return new Splitter("\t");
    }

    public Splitter trim(boolean value) {
        trim = value;
        return this;
    }

    public Splitter skipBlanks(boolean value) {
        skipBlanks = value;
        return this;
    }

    public List<String> split(String line) {
        List<String> fields = new ArrayList<>();
        if (line == null || line.isEmpty() || line.startsWith("#")) {
            return fields;
        }
        if (line.contains("\n")) {
            throw new IllegalArgumentException("one line at a time");
        }
        for (String field : line.split(Pattern.quote(separator), -1)) {
            if (!skipBlanks || !field.isBlank()) {
                fields.add(trim ? field.trim() : field);
            }
        }
        return fields;
    }

    public String field(String line, int index) {
        List<String> fields = split(line);
        return index < fields.size() ? fields.get(index) : null;
    }
}
