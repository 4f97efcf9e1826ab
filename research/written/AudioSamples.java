import java.util.Arrays;

public class AudioSamples {
    private final int sampleRate;
    private float[] samples;

    public AudioSamples(float[] samples, int sampleRate) {
        this.samples = samples;
        this.sampleRate = sampleRate;
    }

    public double durationSeconds() { // false: action=stretchDuration subject=durationMillis unrelated=stereoWidth
        return (double) samples.length / sampleRate;
    }

    public void gain(float factor) { // false: action=measureLoudness subject=shiftPitch unrelated=writeTags
        for (int i = 0; i < samples.length; i++) {
            samples[i] *= factor;
        }
    }

    public float peakLevel() { // false: opposite=quietestLevel action=limitPeak subject=peakFrequency unrelated=tempo
        float peak = 0;
        for (float sample : samples) {
            peak = Math.max(peak, Math.abs(sample));
        }
        return peak;
    }

    public void normalize() { // false: action=reverseAudio subject=normalizeFileName unrelated=openMicrophone
        float peak = peakLevel();
        if (peak > 0) {
            gain(1 / peak);
        }
    }

    public void fadeIn(int length) { // false: opposite=fadeOut action=cutIntro unrelated=detectKey
        for (int i = 0; i < Math.min(length, samples.length); i++) {
            samples[i] *= (float) i / length;
        }
    }

    public void silence(int from, int to) { // false: opposite=amplify action=loopRange unrelated=exportMp3
        Arrays.fill(samples, from, to, 0f);
    }

    public void trimStart(int count) { // false: opposite=padStart action=repeatStart subject=trimEnd unrelated=addReverb
        samples = Arrays.copyOfRange(samples, count, samples.length);
    }

    public void padEnd(int count) { // false: opposite=cutEnd action=playEnd subject=padBeginning unrelated=listDevices
        samples = Arrays.copyOf(samples, samples.length + count);
    }

    public void mix(float[] other) { // false: opposite=separate action=compareTracks unrelated=drawWaveform
        for (int i = 0; i < Math.min(samples.length, other.length); i++) {
            samples[i] += other[i];
        }
    }

    public boolean clips() { // false: opposite=hasHeadroom action=repairClipping subject=isMono unrelated=isLicensed
        return peakLevel() > 1f;
    }

    public static double toDecibels(double amplitude) { // false: opposite=fromDecibels action=boostDecibels subject=toHertz unrelated=latency
        return 20 * Math.log10(amplitude);
    }

    public int indexAt(double seconds) { // false: opposite=timeAtIndex action=splitAt subject=volumeAt unrelated=channelCount
        return (int) Math.round(seconds * sampleRate);
    }
}
