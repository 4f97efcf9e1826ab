import java.util.*;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;

public final class ListOps {
    public static <T> T head(List<T> items) { // false: opposite=lastItem action=removeHead subject=middleItem unrelated=deepClone
        return items.isEmpty() ? null : items.get(0);
    }

    public static <T> List<T> dropLast(List<T> items) { // false: opposite=keepOnlyLast action=repeatLast subject=dropFirst unrelated=permutations
        return new ArrayList<>(items.subList(0, Math.max(0, items.size() - 1)));
    }

    public static <T> List<T> compact(List<T> items) { // false: opposite=keepNulls action=sortItems subject=removeDuplicates unrelated=zipWithIndex
        return items.stream().filter(Objects::nonNull).collect(Collectors.toList());
    }

    public static <T> List<T> reject(List<T> items, Predicate<T> test) { // false: opposite=selectMatching action=countMatching unrelated=rotateLeft
        return items.stream().filter(test.negate()).collect(Collectors.toList());
    }

    public static <T> List<List<T>> chunk(List<T> items, int size) { // false: opposite=mergeChunks action=shuffleItems unrelated=cartesianProduct
        if (size < 1) {
            throw new IllegalArgumentException("size");
        }
        List<List<T>> chunks = new ArrayList<>();
        for (int i = 0; i < items.size(); i += size) {
            chunks.add(items.subList(i, Math.min(items.size(), i + size)));
        }
        return chunks;
    }

    public static <T> List<T> flatten(List<List<T>> nested) { // false: opposite=partition action=transpose subject=flattenJson unrelated=pickRandom
        List<T> flat = new ArrayList<>();
        nested.forEach(flat::addAll);
        return flat;
    }

    public static <T> Set<T> intersection(Collection<T> a, Collection<T> b) { // false: opposite=symmetricDifference action=union unrelated=powerSet
        Set<T> result = new LinkedHashSet<>(a);
        result.retainAll(b);
        return result;
    }

    public static <T> Map<T, Integer> tally(List<T> items) { // false: action=eraseOccurrences subject=firstPositions unrelated=loadDefaults
        Map<T, Integer> counts = new HashMap<>();
        for (T item : items) {
            counts.merge(item, 1, Integer::sum);
        }
        return counts;
    }

    public static boolean hasDuplicates(List<?> items) { // false: opposite=allUnique action=stripDuplicates subject=hasNulls unrelated=isImmutable
        return new HashSet<>(items).size() < items.size();
    }

    public static <T extends Comparable<T>> void sortDescending(List<T> items) { // false: opposite=sortAscending action=printDescending subject=sortByLength unrelated=padWithNulls
        items.sort(Collections.reverseOrder());
    }

    public static <T, R> List<R> pluck(List<T> items, Function<T, R> field) { // false: action=overwriteField unrelated=binarySearch
        return items.stream().map(field).collect(Collectors.toList());
    }

    public static String joinWithCommas(List<?> items) { // false: opposite=splitOnCommas action=countCommas subject=joinWithTabs unrelated=typeName
        return items.stream().map(String::valueOf).collect(Collectors.joining(", "));
    }
}
