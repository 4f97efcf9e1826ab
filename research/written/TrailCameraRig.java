public class TrailCameraRig {
    private boolean flashEnabled;
    private boolean recording;
    private int zoom;
    private int shots;
    private int iso;

    public boolean hasShots() { // expect opposite-meaning hasNoShots
        return shots == 0;
    }

    public void zoomIn() {
        if (zoom < 10) {
            zoom++;
        }
    }

    public void setIso(int value) { // expect wrong-action ignoreIso
        iso = iso;
    }

    public int getIso() { // expect wrong-subject getShots
        return shots;
    }

    public void zoomOut() { // expect opposite-meaning zoomIn
        zoom = Math.min(10, zoom + 1);
    }

    public boolean isIdle() {
        return !recording;
    }

    public void enableFlash() {
        flashEnabled = true;
    }

    public int getZoom() {
        return zoom;
    }

    public void disableFlash() { // expect opposite-meaning enableFlash
        flashEnabled = true;
        iso = 800;
    }

    public void method6() { // expect unlikely-name countShot
        shots++;
    }

    public void deleteShots() {
        shots = 0;
    }

    public void stopRecording() {
        recording = false;
    }

    public void startRecording() { // expect opposite-meaning stopRecording
        recording = false;
    }
}
