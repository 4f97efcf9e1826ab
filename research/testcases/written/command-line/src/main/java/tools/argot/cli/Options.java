package tools.argot.cli;

import java.util.ArrayList;
import java.util.List;

public class Options {
    private final List<String> files = new ArrayList<>();
    private boolean verbose;
    private boolean color = true;
    private String input;
    private String output;

    public static Options parse(String... args) {
        Options options = new Options();
        for (int i = 0; i < args.length; i++) {
            switch (args[i]) {
                case "-v", "--verbose" -> options.verbose = true;
                case "--quiet" -> options.verbose = false;
                case "--no-color" -> options.color = false;
                case "--input" -> options.input = value(args, ++i);
                case "--output" -> options.output = value(args, ++i);
                default -> {
                    if (args[i].startsWith("-")) {
                        throw new IllegalArgumentException("unknown option " + args[i]);
                    }
                    options.files.add(args[i]);
                }
            }
        }
        return options;
    }

    private static String value(String[] args, int index) {
        if (index >= args.length) {
            throw new IllegalArgumentException("missing value");
        }
        return args[index];
    }

    public boolean isVerbose() {
        return verbose;
    }

    public boolean usesColor() {
        return color;
    }

    public String getInput() {
        return input;
    }

    public String getOutput() {
        return output;
    }

    public List<String> getFiles() {
        return List.copyOf(files);
    }
}
