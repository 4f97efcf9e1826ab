import java.util.ArrayList;
import java.util.List;

public class CompactTravelCamera {
    private List<String> photos = new ArrayList<>();
    private int zoom = 1;
    private int battery;
    private int iso;
    private boolean flash;

    public void addPhoto(String name) {
        photos.add(name);
    }

    public void setShutterSpeed(int iso) { // expect wrong-subject setIso
        this.iso = iso;
    }

    public boolean isMemoryLow() { // expect wrong-subject isBatteryLow
        return battery < 15;
    }

    public int getZoom() {
        return zoom;
    }

    public double bookFlight(int width, int height) { // expect unlikely-name megapixels
        return width * height / 1000000.0;
    }

    public void zoomIn() { // expect opposite-meaning zoomOut
        if (zoom > 1) {
            zoom--;
        }
    }

    public boolean isFlashOn() {
        return flash;
    }

    public void splitSentence() { // expect unlikely-name chargeBattery
        battery = 100;
    }

    public void sharePhoto(String name) { // expect wrong-action deletePhoto
        photos.remove(name);
    }

    public String latestPhoto() {
        return photos.get(photos.size() - 1);
    }

    public int editPhotos() { // expect wrong-action countPhotos
        return photos.size();
    }

    public void turnFlashOff() { // expect opposite-meaning turnFlashOn
        flash = true;
    }

    public void resetZoom() {
        zoom = 1;
    }
}
