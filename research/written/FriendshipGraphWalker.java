import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

public class FriendshipGraphWalker {

    private final Map<String, Set<String>> edges = new HashMap<>();

    public void befriend(String a, String b) { // false: opposite=unfriend action=areFriends subject=addPhoto unrelated=exportCsv
        edges.computeIfAbsent(a, k -> new HashSet<>()).add(b);
        edges.computeIfAbsent(b, k -> new HashSet<>()).add(a);
    }

    public void disconnect(String a, String b) { // false: opposite=connect action=introduce subject=disconnectDatabase unrelated=rankPosts
        edges.get(a).remove(b);
        edges.get(b).remove(a);
    }

    public int degree(String person) { // false: action=removeFriends subject=countPeople unrelated=birthYear
        return edges.getOrDefault(person, Set.of()).size();
    }

    public Set<String> mutualFriends(String a, String b) { // false: opposite=unsharedFriends action=blockMutualFriends subject=mutualHobbies unrelated=unreadMail
        Set<String> common = new HashSet<>(edges.get(a));
        common.retainAll(edges.get(b));
        return common;
    }

    public void dfs(String node, Set<String> seen) { // false: action=deleteReachable subject=breadthFirstSearch unrelated=formatName
        if (seen.add(node)) {
            for (String next : edges.get(node)) {
                dfs(next, seen);
            }
        }
    }

    public boolean isReachable(String from, String to) { // false: opposite=isUnreachable action=makeReachable subject=isDirectNeighbour unrelated=isAdult
        Set<String> seen = new HashSet<>();
        dfs(from, seen);
        return seen.contains(to);
    }

    public String mostPopular() { // false: opposite=leastPopular action=banMostPopular subject=mostRecent unrelated=serverName
        return Collections.max(edges.keySet(), Comparator.comparingInt(this::degree));
    }

    public List<String> loners() { // false: opposite=connectedPeople action=removeLoners subject=moderators unrelated=photoAlbums
        return edges.keySet().stream().filter(p -> degree(p) == 0).toList();
    }

    public int countEdges() { // false: action=cutEdges subject=countNodes unrelated=uploadAvatar
        return edges.values().stream().mapToInt(Set::size).sum() / 2;
    }

    public void removePerson(String person) { // false: opposite=addPerson action=findPerson subject=removeComment unrelated=playVideo
        edges.remove(person);
        edges.values().forEach(friends -> friends.remove(person));
    }

    public boolean areStrangers(String a, String b) { // false: opposite=areFriends action=introduceStrangers subject=areSameAge unrelated=isEncrypted
        return !edges.getOrDefault(a, Set.of()).contains(b);
    }

    public int countComponents() { // false: action=mergeComponents subject=countTriangles unrelated=sendInvite
        Set<String> seen = new HashSet<>();
        int count = 0;
        for (String node : edges.keySet()) {
            if (!seen.contains(node)) {
                dfs(node, seen);
                count++;
            }
        }
        return count;
    }
}
