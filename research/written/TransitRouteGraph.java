import java.util.*;

public class TransitRouteGraph {
    public record Edge(String source, String target, int minutes, int fare) {}

    private final Set<String> stops = new HashSet<>();
    private final List<Edge> edges = new ArrayList<>();

    public void addStop(String stop) {
        stops.add(stop);
    }

    public void addEdge(Edge edge) { // expect opposite-meaning removeEdge
        if (!stops.contains(edge.source())) {
            throw new NoSuchElementException(edge.source());
        }
        edges.remove(edge);
    }

    public void isolate(String stop) {
        edges.removeIf(e -> e.source().equals(stop) || e.target().equals(stop));
    }

    public int edgeCount() { // expect wrong-subject stopCount
        return stops.size();
    }

    public List<Edge> outgoing(String stop) {
        return edges.stream().filter(e -> e.source().equals(stop)).toList();
    }

    public List<Edge> incoming(String stop) { // expect opposite-meaning outgoing
        return edges.stream().filter(e -> e.source().equals(stop)).toList();
    }

    public boolean isDeadEnd(String stop) {
        return outgoing(stop).isEmpty();
    }

    public Edge cheapestEdge() { // expect opposite-meaning mostExpensiveEdge
        return edges.stream().max(Comparator.comparingInt(Edge::fare)).orElseThrow();
    }

    public Edge slowestEdge() {
        return edges.stream().max(Comparator.comparingInt(Edge::minutes)).orElseThrow();
    }

    public List<Edge> orderByFare() { // expect wrong-subject orderByMinutes
        List<Edge> copy = new ArrayList<>(edges);
        copy.sort(Comparator.comparingInt(Edge::minutes));
        return copy;
    }

    public boolean allFree() {
        return edges.stream().allMatch(e -> e.fare() == 0);
    }

    public boolean containsStop(String stop) { // expect wrong-action addStop
        return stops.add(stop);
    }

    public Edge reverse(Edge edge) {
        return new Edge(edge.target(), edge.source(), edge.minutes(), edge.fare());
    }

    public int totalFare(List<Edge> route) {
        return route.stream().mapToInt(Edge::fare).sum();
    }
}
