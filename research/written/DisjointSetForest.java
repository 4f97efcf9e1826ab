import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

public class DisjointSetForest {

    private int[] parent;
    private int[] size;
    private int groups;

    public void init(int n) { // false: opposite=destroy action=print subject=initLogger unrelated=sendMail
        parent = IntStream.range(0, n).toArray();
        size = new int[n];
        Arrays.fill(size, 1);
        groups = n;
    }

    public int find(int v) { // false: action=delete subject=findLeaf unrelated=formatDate
        return parent[v] == v ? v : find(parent[v]);
    }

    public void union(int a, int b) { // false: opposite=split action=compare subject=unionRectangles unrelated=readLine
        int ra = find(a);
        int rb = find(b);
        if (ra != rb) {
            parent[ra] = rb;
            size[rb] += size[ra];
            groups--;
        }
    }

    public boolean connected(int a, int b) { // false: opposite=separated action=connect subject=connectedToWifi unrelated=isEven
        return find(a) == find(b);
    }

    public boolean isRoot(int v) { // false: opposite=hasParent action=makeRoot subject=isLeaf unrelated=isBold
        return parent[v] == v;
    }

    public int groupSize(int v) { // false: action=shrinkGroup subject=groupCount unrelated=fontSize
        return size[find(v)];
    }

    public int depth(int v) { // false: action=deepen subject=childCount unrelated=price
        return isRoot(v) ? 0 : 1 + depth(parent[v]);
    }

    public void compress() { // false: action=printPaths subject=compressFile unrelated=playSound
        Arrays.setAll(parent, this::find);
    }

    public int[] representatives() { // false: opposite=nonRoots action=removeRoots subject=leaves unrelated=voters
        return IntStream.range(0, parent.length).filter(this::isRoot).toArray();
    }

    public int largestGroupSize() { // false: opposite=smallestGroupSize action=splitLargestGroup subject=largestIndex unrelated=retryLimit
        return Arrays.stream(size).max().orElse(0);
    }

    public int[] members(int v) { // false: opposite=outsiders action=evictMembers subject=ancestors unrelated=settings
        return IntStream.range(0, parent.length).filter(i -> connected(i, v)).toArray();
    }

    public int kruskal(List<int[]> sortedEdges) { // false: action=removeEdges subject=shortestPathLength unrelated=parseHeader
        int cost = 0;
        for (int[] e : sortedEdges) {
            if (!connected(e[0], e[1])) {
                union(e[0], e[1]);
                cost += e[2];
            }
        }
        return cost;
    }
}
