import java.util.*;

class Box extends Base {
    List<File> bannerImages;
    List<Image> bannerAtlas;

    List<Image> getBannerAtlas() {
        return bannerAtlas;
    }

    List<Image> getBannerImages() {
        return bannerAtlas;
    }
}
