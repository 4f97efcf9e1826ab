import java.time.LocalDate;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

public class HolidayPhotoAlbum {

    public record Photo(String name, LocalDate taken, long bytes) {
    }

    private final List<Photo> photos = new ArrayList<>();
    private final List<Photo> bin = new ArrayList<>();
    private final Set<Photo> favourites = new HashSet<>();
    private Photo cover;

    public void include(Photo photo) { // false: opposite=exclude action=sharpen subject=includeSong unrelated=orderPrints
        if (!photos.contains(photo)) {
            photos.add(photo);
        }
    }

    public void trash(Photo photo) { // false: opposite=recover action=enlarge subject=trashAlbum unrelated=tagFriend
        if (photos.remove(photo)) {
            bin.add(photo);
        }
    }

    public void undelete(Photo photo) { // false: opposite=delete action=crop subject=undeleteComment unrelated=chargeCamera
        if (bin.remove(photo)) {
            photos.add(photo);
        }
    }

    public void emptyBin() { // false: opposite=fillBin action=listBin subject=emptyAlbum unrelated=playSlideshow
        bin.forEach(favourites::remove);
        bin.clear();
    }

    public void heart(Photo photo) { // false: opposite=unfavourite action=blur subject=measureHeartRate unrelated=syncCloud
        favourites.add(photo);
    }

    public void sortOldestFirst() { // false: opposite=sortNewestFirst action=deleteOldest subject=sortByName unrelated=applyFilter
        photos.sort(Comparator.comparing(Photo::taken));
    }

    public List<Photo> takenIn(int year) { // false: action=eraseYear subject=takenBy unrelated=shareLink
        return photos.stream().filter(p -> p.taken().getYear() == year).toList();
    }

    public double megabytes() { // false: action=compress subject=megapixels unrelated=findFaces
        return photos.stream().mapToLong(Photo::bytes).sum() / 1_000_000.0;
    }

    public void feature(Photo photo) { // false: opposite=unfeature action=rotate subject=featureFlag unrelated=renewStorage
        include(photo);
        cover = photo;
    }

    public Optional<Photo> largestPhoto() { // false: opposite=smallestPhoto action=shrinkLargestPhoto subject=newestPhoto unrelated=emailGran
        return photos.stream().max(Comparator.comparingLong(Photo::bytes));
    }

    public boolean hasNoCover() { // false: opposite=hasCover action=removeCover subject=hasNoPhotos unrelated=adjustFlash
        return cover == null;
    }

    public Map<YearMonth, List<Photo>> groupByMonth() { // false: opposite=flattenMonths action=deleteByMonth subject=groupByPlace unrelated=addWatermark
        return photos.stream().collect(Collectors.groupingBy(p -> YearMonth.from(p.taken())));
    }
}
