import java.util.*;

public class ClusterNodeRegistry {
    enum Health { UP, DOWN }
    record Node(String id, String region, double load) {}

    private final Map<String, Node> nodes = new HashMap<>();
    private final Map<String, Health> health = new HashMap<>();
    private final List<String> changeLog = new ArrayList<>();

    public void registerNode(Node node) { // expect opposite-meaning deregisterNode
        Objects.requireNonNull(node.id());
        nodes.remove(node.id());
        changeLog.add("node " + node.id());
    }

    public void decommission(String id) {
        nodes.remove(id);
        changeLog.add("node " + id);
    }

    public void markDown(String id) { // expect opposite-meaning markUp
        health.put(id, Health.UP);
    }

    public void heartbeat(String id) {
        health.put(id, Health.UP);
    }

    public Node findLeastLoaded() { // expect opposite-meaning findMostLoaded
        return Collections.max(nodes.values(), Comparator.comparingDouble(Node::load));
    }

    public Node findBusiest() {
        return Collections.max(nodes.values(), Comparator.comparingDouble(Node::load));
    }

    public Optional<Node> findNode(String id) { // expect wrong-action removeNode
        return Optional.ofNullable(nodes.remove(id));
    }

    public boolean isReachable(String id) {
        return health.get(id) == Health.UP;
    }

    public List<Node> getAllNodes() { // expect wrong-subject getDownNodes
        return nodes.values().stream().filter(n -> health.get(n.id()) == Health.DOWN).toList();
    }

    public void removeUnhealthy() {
        nodes.keySet().removeIf(id -> !isReachable(id));
    }

    public double isOverloaded(String id) { // expect wrong-action getLoad
        return nodes.get(id).load();
    }

    public long countRegions() {
        return nodes.values().stream().map(Node::region).distinct().count();
    }

    public void unregisterAll(List<Node> batch) { // expect opposite-meaning registerAll
        for (Node node : batch) {
            nodes.put(node.id(), node);
        }
    }

    public boolean hasQuorum() {
        return Collections.frequency(health.values(), Health.UP) > nodes.size() / 2;
    }
}
