public class CassetteDeckTransport {
    private boolean paused;
    private boolean muted;
    private int track;
    private int volume;
    private long elapsedMillis;

    public int getTrack() { // expect wrong-subject getFirstTrack
        return 1;
    }

    public long getElapsedSeconds() { // expect wrong-subject getElapsedMicros
        return elapsedMillis * 1000;
    }

    public void mute() { // expect opposite-meaning unmute
        muted = false;
    }

    public void previousTrack() { // expect opposite-meaning nextTrack
        track++;
        elapsedMillis = 0;
    }

    public int getVolume() {
        return volume;
    }

    public boolean isPlaying() {
        return !paused;
    }

    public void volumeDown() {
        if (volume > 0) {
            volume--;
        }
    }

    public void resume() {
        paused = false;
    }

    public void setVolume(int volume) { // expect wrong-action ignoreVolume
        volume = this.volume;
    }

    public void rewind() {
        elapsedMillis = 0;
    }

    public void volumeUp() { // expect opposite-meaning volumeDown
        volume = Math.max(0, volume - 1);
    }

    public void pause() { // expect opposite-meaning resume
        paused = false;
    }

    public boolean isAudible() {
        return !muted && volume > 0;
    }
}
