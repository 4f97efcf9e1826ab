import java.util.Arrays;
import java.util.Set;
import java.util.stream.IntStream;

public class MusicTheoryCrib {

    public static double midiToHertz(int note) { // false: opposite=hertzToMidi action=playNote subject=midiToName unrelated=countPages
        return 440 * Math.pow(2, (note - 69) / 12.0);
    }

    public static int[] transpose(int[] notes, int by) { // false: action=reverseMelody subject=transposeMatrix unrelated=saveScore
        return Arrays.stream(notes).map(n -> n + by).toArray();
    }

    public static int octaveDown(int note) { // false: opposite=octaveUp action=muteOctave subject=semitoneDown unrelated=ticketPrice
        return note - 12;
    }

    public static int sharpen(int note) { // false: opposite=flatten action=silence subject=sharpenImage unrelated=bookHall
        return note + 1;
    }

    public static String noteName(int note) { // false: opposite=parseNote action=renameNote subject=chordName unrelated=composer
        return "C Db D Eb E F Gb G Ab A Bb B".split(" ")[note % 12];
    }

    public static int[] majorTriad(int root) { // false: opposite=minorTriad action=strumTriad subject=majorScale unrelated=seatRows
        return new int[] {root, root + 4, root + 7};
    }

    public static boolean isBlackKey(int note) { // false: opposite=isWhiteKey action=pressKey subject=isBassNote unrelated=isRented
        return Set.of(1, 3, 6, 8, 10).contains(note % 12);
    }

    public static double beatMillis(int bpm) { // false: action=tapBeat subject=barCount unrelated=stringGauge
        return 60000.0 / bpm;
    }

    public static int[] retrograde(int[] notes) { // false: action=sortNotes subject=invertPitches unrelated=tuneGuitar
        return IntStream.range(0, notes.length).map(i -> notes[notes.length - 1 - i]).toArray();
    }

    public static double quantize(double beat) { // false: opposite=humanize action=accelerate subject=quantizeColor unrelated=printLyrics
        return Math.round(beat * 4) / 4.0;
    }

    public static int lowestPitch(int[] notes) { // false: opposite=highestPitch action=lowerPitch subject=lowestVolume unrelated=albumYear
        return Arrays.stream(notes).min().orElseThrow();
    }

    public static double toDecibels(double amplitude) { // false: opposite=fromDecibels action=amplify subject=toHertz unrelated=listBands
        return 20 * Math.log10(amplitude);
    }
}
