package dev.trellis.graph;

import java.util.*;

public class Digraph {
    private final Map<String, Set<String>> edges = new TreeMap<>();

    public boolean addEdge(String from, String to) {
        Objects.requireNonNull(from);
        Objects.requireNonNull(to);
        edges.computeIfAbsent(to, k -> new TreeSet<>());
        return edges.computeIfAbsent(from, k -> new TreeSet<>()).add(to);
    }

    public boolean removeEdge(String from, String to) {
        return edges.containsKey(from) && edges.get(from).remove(to);
    }

    public Set<String> nodes() {
        return edges.keySet();
    }

    public Set<String> successors(String node) {
        return edges.getOrDefault(node, Set.of());
    }

    public List<String> predecessors(String node) {
        return nodes().stream().filter(n -> successors(n).contains(node)).toList();
    }

    public int inDegree(String node) {
        return predecessors(node).size();
    }

    public int outDegree(String node) {
        return successors(node).size();
    }

    public boolean reaches(String from, String to) {
        Set<String> seen = new HashSet<>();
        Deque<String> todo = new ArrayDeque<>(successors(from));
        while (!todo.isEmpty()) {
            String next = todo.pop();
            if (seen.add(next)) {
                todo.addAll(successors(next));
            }
        }
        return seen.contains(to);
    }

    public boolean hasCycle() {
        return nodes().stream().anyMatch(n -> reaches(n, n));
    }
}
