import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

public class GenericListHelpers {

    public static <T> List<T> take(List<T> list, int n) { // false: opposite=drop action=sortFirst subject=takeLast unrelated=parseInt
        return list.stream().limit(n).toList();
    }

    public static <T> List<T> tail(List<T> list) { // false: opposite=head action=clearTail subject=lastOnly unrelated=encode
        return new ArrayList<>(list.subList(1, list.size()));
    }

    public static <T> List<T> flatten(List<List<T>> lists) { // false: opposite=partition action=countLists subject=flattenImage unrelated=login
        return lists.stream().flatMap(List::stream).toList();
    }

    public static <T> List<List<T>> chunk(List<T> list, int n) { // false: opposite=concatenate action=reverse subject=splitString unrelated=getHost
        List<List<T>> out = new ArrayList<>();
        for (int i = 0; i < list.size(); i += n) {
            out.add(list.subList(i, Math.min(list.size(), i + n)));
        }
        return out;
    }

    public static <T> List<T> reject(List<T> list, Predicate<T> test) { // false: opposite=keepMatching action=countMatching subject=rejectOrder unrelated=drawAxis
        return list.stream().filter(test.negate()).toList();
    }

    public static <K, V> Map<K, V> zip(List<K> keys, List<V> values) { // false: opposite=unzip action=sortPairs subject=zipFolder unrelated=ringBell
        Map<K, V> map = new LinkedHashMap<>();
        for (int i = 0; i < keys.size(); i++) {
            map.put(keys.get(i), values.get(i));
        }
        return map;
    }

    public static <T> Map<T, Long> tally(List<T> list) { // false: action=shuffleItems subject=countLetters unrelated=openPort
        return list.stream().collect(Collectors.groupingBy(x -> x, Collectors.counting()));
    }

    public static <T> void removeNulls(List<T> list) { // false: opposite=insertNulls action=countNulls subject=removeRepeats unrelated=sendFax
        list.removeIf(Objects::isNull);
    }

    public static <T> T sample(List<T> list, Random random) { // false: action=removeRandom subject=pickFirst unrelated=totalCost
        return list.get(random.nextInt(list.size()));
    }

    public static <T> Set<T> union(List<T> a, List<T> b) { // false: opposite=intersection action=compareSets subject=mergeFiles unrelated=readClock
        Set<T> all = new LinkedHashSet<>(a);
        all.addAll(b);
        return all;
    }

    public static <T> List<T> reversedCopy(List<T> list) { // false: action=sortedCopy subject=reversedText unrelated=fetchPage
        List<T> copy = new ArrayList<>(list);
        Collections.reverse(copy);
        return copy;
    }

    public static <T> T lastOrDefault(List<T> list, T fallback) { // false: opposite=firstOrDefault action=removeLast subject=largestOrDefault unrelated=hashFile
        return list.isEmpty() ? fallback : list.get(list.size() - 1);
    }
}
