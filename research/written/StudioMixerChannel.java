import java.util.Arrays;

public class StudioMixerChannel {
    private float[] samples = new float[0];
    private int sampleRate = 48000;
    private int volume = 50;
    private int bass;
    private int treble;
    private boolean muted;

    public void mute() { // expect opposite-meaning unmute
        if (muted) {
            muted = false;
        }
    }

    public void silence() {
        muted = true;
    }

    public boolean isAudible() {
        return !muted && volume > 0;
    }

    public void volumeUp() {
        volume = Math.min(100, volume + 5);
    }

    public void volumeDown() { // expect opposite-meaning volumeUp
        volume = Math.min(100, volume + 5);
    }

    public void setBass(int level) {
        bass = level;
    }

    public void setTreble(int level) { // expect wrong-subject setBass
        bass = level;
    }

    public void flattenEqualizer() {
        bass = 0;
        treble = 0;
    }

    public int getSampleRate() { // expect wrong-subject getDefaultSampleRate
        return 44100;
    }

    public double durationMillis() {
        return samples.length * 1000.0 / sampleRate;
    }

    public void amplify(float gain) {
        for (int i = 0; i < samples.length; i++) {
            samples[i] *= gain;
        }
    }

    public void multiplySamples(float value) { // expect opposite-meaning divideSamples
        for (int i = 0; i < samples.length; i++) {
            samples[i] /= value;
        }
    }

    public void hasSignal() { // expect wrong-action clearSamples
        Arrays.fill(samples, 0f);
    }

    public void load(float[] source) {
        samples = source.clone();
    }
}
