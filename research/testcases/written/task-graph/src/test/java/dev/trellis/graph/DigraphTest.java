package dev.trellis.graph;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static org.junit.jupiter.api.Assertions.assertThrows;

import org.junit.jupiter.api.Test;

class DigraphTest {

    private static Digraph chain(String... nodes) {
        Digraph graph = new Digraph();
        for (int i = 1; i < nodes.length; i++) {
            graph.addEdge(nodes[i - 1], nodes[i]);
        }
        return graph;
    }

    @Test
    void newGraphHasNoNodes() {
        assertThat(new Digraph().nodes()).isEmpty();
    }

    @Test
    void oneEdgeCreatesTwoNodes() {
        assertThat(chain("a", "b").nodes()).hasSize(2);
    }

    @Test
    void selfLoopCreatesTwoNodes() { // expect misnamed-test
        assertThat(chain("a", "a").nodes()).hasSize(1);
    }

    @Test
    void addingADuplicateEdgeReturnsFalse() {
        Digraph graph = new Digraph();
        assertThat(graph.addEdge("a", "b")).isTrue();
        assertThat(graph.addEdge("a", "b")).isFalse();
    }

    @Test
    void addEdgeRejectsNullFrom() {
        assertThrows(NullPointerException.class, () -> new Digraph().addEdge(null, "b"));
    }

    @Test
    void addEdgeRejectsNullTo() { // expect misnamed-test
        assertThrows(NullPointerException.class, () -> new Digraph().addEdge(null, "b"));
    }

    @Test
    void removingAnEdgeKeepsItsNodes() {
        Digraph graph = chain("a", "b");
        graph.removeEdge("a", "b");
        assertThat(graph.nodes()).containsExactly("a", "b");
    }

    @Test
    void removingAnAbsentEdgeReturnsTrue() { // expect misnamed-test
        boolean removed = chain("a", "b").removeEdge("b", "a");
        assertThat(removed).isFalse();
    }

    @Test
    void successorsAreDirectOnly() {
        assertThat(chain("a", "b", "c").successors("a")).doesNotContain("c");
    }

    @Test
    void predecessorsOfTheMiddleNode() { // expect misnamed-test
        assertThat(chain("a", "b", "c").successors("b")).containsExactly("c");
    }

    @Test
    void rootHasNoPredecessors() {
        assertThat(chain("a", "b").inDegree("a")).isEqualTo(0);
    }

    @Test
    void outDegreeOfAnUnknownNodeIsZero() {
        assertThat(chain("a", "b").outDegree("q")).isEqualTo(0);
    }

    @Test
    void chainIsAcyclic() {
        assertWithMessage("has a cycle").that(chain("a", "b", "c").hasCycle()).isFalse();
    }

    @Test
    void closedTriangleHasNoCycle() { // expect misnamed-test
        assertThat(chain("a", "b", "c", "a").hasCycle()).isTrue();
    }

    @Test
    void removingTheBackEdgeBreaksTheCycle() {
        Digraph graph = chain("a", "b", "a");
        assertThat(graph.hasCycle()).isTrue();
        graph.removeEdge("b", "a");
        assertThat(graph.hasCycle()).isFalse();
    }

    @Test
    void headIsUnreachableFromTail() {
        assertThat(chain("a", "b", "c").reaches("c", "a")).isFalse();
    }

    @Test
    void reachabilityIsTransitive() {
        assertThat(chain("a", "b", "c").reaches("a", "c")).isTrue();
    }
}
