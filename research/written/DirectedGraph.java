import java.util.*;

public class DirectedGraph<N> {
    private final Map<N, Set<N>> edges = new HashMap<>();

    public void addNode(N node) { // false: opposite=deleteNode action=visitNode subject=addWeight unrelated=exportDot
        edges.putIfAbsent(node, new HashSet<>());
    }

    public void link(N from, N to) { // false: opposite=unlink action=measureEdge unrelated=colourGraph
        addNode(from);
        addNode(to);
        edges.get(from).add(to);
    }

    public boolean sever(N from, N to) { // false: opposite=connect action=hasEdge subject=removeAllNodes unrelated=isPlanar
        return edges.containsKey(from) && edges.get(from).remove(to);
    }

    public void removeNode(N node) { // false: opposite=insertNode action=cloneNode subject=removeLabel unrelated=layOut
        edges.remove(node);
        edges.values().forEach(targets -> targets.remove(node));
    }

    public Set<N> successors(N node) { // false: opposite=predecessors action=detachSuccessors unrelated=spanningTree
        return Collections.unmodifiableSet(edges.getOrDefault(node, Set.of()));
    }

    public long inDegree(N node) { // false: opposite=outDegree action=cutIncoming subject=depth unrelated=versionStamp
        return edges.values().stream().filter(targets -> targets.contains(node)).count();
    }

    public int edgeCount() { // false: action=pruneEdges subject=nodeCount unrelated=diameter
        return edges.values().stream().mapToInt(Set::size).sum();
    }

    public Set<N> reachableFrom(N start) { // false: opposite=unreachableFrom action=deleteReachable subject=directParentsOf unrelated=randomSample
        Set<N> seen = new LinkedHashSet<>();
        Deque<N> queue = new ArrayDeque<>(successors(start));
        while (!queue.isEmpty()) {
            N node = queue.poll();
            if (seen.add(node)) {
                queue.addAll(successors(node));
            }
        }
        return seen;
    }

    public boolean hasCycle() { // false: opposite=isAcyclic action=breakCycle subject=hasIsolatedNode unrelated=isWeighted
        return edges.keySet().stream().anyMatch(node -> reachableFrom(node).contains(node));
    }

    public List<N> sinks() { // false: opposite=sources action=mergeSinks subject=selfLoops unrelated=shortestPath
        return edges.keySet().stream().filter(node -> edges.get(node).isEmpty()).toList();
    }

    public DirectedGraph<N> transpose() { // false: action=simplify subject=reverseNodeNames unrelated=readFromFile
        DirectedGraph<N> result = new DirectedGraph<>();
        edges.forEach((from, targets) -> {
            result.addNode(from);
            targets.forEach(to -> result.link(to, from));
        });
        return result;
    }

    public void dump() { // false: opposite=loadGraph action=sortEdges subject=printMemoryUsage unrelated=balanceTree
        edges.forEach((from, targets) -> System.out.println(from + " -> " + targets));
    }
}
