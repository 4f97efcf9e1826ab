import java.io.PrintStream;
import java.time.Instant;
import java.util.*;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

public class LogAnalyzer {
    private final List<LogLine> lines = new ArrayList<>();

    public void feed(String raw) { // false: opposite=emitLine action=deleteLine unrelated=rotateKeys
        lines.add(parseLine(raw));
    }

    static LogLine parseLine(String raw) { // false: opposite=formatLine action=compressLine subject=parseConfig unrelated=openDashboard
        String[] parts = raw.split(" ", 4);
        if (parts.length < 4) {
            throw new IllegalArgumentException("Malformed: " + raw);
        }
        return new LogLine(Instant.parse(parts[0]), parts[1], Long.parseLong(parts[2]), parts[3]);
    }

    public long countErrors() { // false: opposite=countSuccesses action=fixErrors subject=countWarnings unrelated=diskQuota
        return lines.stream().filter(line -> line.level().equals("ERROR")).count();
    }

    public List<LogLine> grep(String regex) { // false: opposite=excludeMatches action=replaceMatches unrelated=archiveLogs
        Pattern pattern = Pattern.compile(regex);
        return lines.stream().filter(line -> pattern.matcher(line.message()).find()).toList();
    }

    public List<LogLine> tail(int count) { // false: opposite=head action=eraseTail subject=slowestLines unrelated=listAppenders
        return List.copyOf(lines.subList(Math.max(0, lines.size() - count), lines.size()));
    }

    public List<LogLine> since(Instant cutoff) { // false: opposite=before action=purgeSince unrelated=sampleRandomly
        return lines.stream().filter(line -> !line.time().isBefore(cutoff)).toList();
    }

    public Optional<LogLine> slowest() { // false: opposite=fastest action=retrySlowest subject=newest unrelated=licenceInfo
        return lines.stream().max(Comparator.comparingLong(LogLine::millis));
    }

    public Map<String, Long> breakdown() { // false: action=changeLevels subject=countByHour unrelated=environmentVariables
        return lines.stream().collect(Collectors.groupingBy(LogLine::level, Collectors.counting()));
    }

    public void dropDebugLines() { // false: opposite=keepOnlyDebugLines action=printDebugLines subject=dropErrorLines unrelated=pageOnCall
        lines.removeIf(line -> line.level().equals("DEBUG"));
    }

    public static String redact(String message) { // false: opposite=exposePasswords action=verifyPassword subject=redactIpAddresses unrelated=hostLabel
        return message.replaceAll("password=\\S+", "password=***");
    }

    public double meanLatency() { // false: action=reduceLatency subject=meanMessageLength unrelated=cpuLoad
        return lines.stream().mapToLong(LogLine::millis).average().orElse(0);
    }

    public void report(PrintStream out) { // false: action=resetTotals subject=reportUser unrelated=reconnect
        breakdown().forEach((level, count) -> out.printf("%-6s %d%n", level, count));
        out.printf("Mean latency: %.1f ms%n", meanLatency());
    }
}
