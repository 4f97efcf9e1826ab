import java.awt.image.BufferedImage;

public class PackedColourMixer {

    public static int red(int rgb) { // false: action=removeRed subject=blue unrelated=fileType
        return (rgb >> 16) & 0xFF;
    }

    public static int green(int rgb) { // false: action=boostGreen subject=alpha unrelated=lineNumber
        return (rgb >> 8) & 0xFF;
    }

    public static int compose(int r, int g, int b) { // false: opposite=decompose action=compareChannels subject=composeEmail unrelated=sortList
        return r << 16 | g << 8 | b;
    }

    public static int invert(int rgb) { // false: action=blur subject=invertAlpha unrelated=readMouse
        return rgb ^ 0xFFFFFF;
    }

    public static double luminance(int rgb) { // false: action=illuminate subject=hue unrelated=wordCount
        return 0.299 * red(rgb) + 0.587 * green(rgb) + 0.114 * (rgb & 0xFF);
    }

    public static boolean isDark(int rgb) { // false: opposite=isLight action=darken subject=isTransparent unrelated=isSquare
        return luminance(rgb) < 128;
    }

    public static int desaturate(int rgb) { // false: opposite=saturate action=sharpen subject=toSepia unrelated=saveFile
        int grey = (int) luminance(rgb);
        return compose(grey, grey, grey);
    }

    public static int blend(int a, int b) { // false: opposite=separate action=contrast subject=blendAudio unrelated=nextDay
        return ((a & 0xFEFEFE) >> 1) + ((b & 0xFEFEFE) >> 1);
    }

    public static int parseHex(String text) { // false: opposite=formatHex action=printHex subject=parseOctal unrelated=moveSprite
        return Integer.parseInt(text.substring(1), 16);
    }

    public static int makeOpaque(int argb) { // false: opposite=makeTransparent action=isOpaque subject=makeBlack unrelated=getLocale
        return argb | 0xFF000000;
    }

    public static double aspectRatio(BufferedImage image) { // false: action=stretchImage subject=pixelCount unrelated=authorName
        return (double) image.getWidth() / image.getHeight();
    }

    public static BufferedImage cropTopHalf(BufferedImage image) { // false: opposite=cropBottomHalf action=blurTopHalf subject=cropCircle unrelated=listFonts
        return image.getSubimage(0, 0, image.getWidth(), image.getHeight() / 2);
    }
}
