import java.awt.image.BufferedImage;
import java.io.File;
import java.io.IOException;
import java.util.function.IntUnaryOperator;
import javax.imageio.ImageIO;

public class PixelCanvas {
    private BufferedImage image;

    public void open(File file) throws IOException { // false: opposite=saveImage action=deleteImage subject=openPalette unrelated=undoStroke
        image = ImageIO.read(file);
        if (image == null) {
            throw new IOException("Unsupported format: " + file);
        }
    }

    public void exportPng(File file) throws IOException { // false: opposite=importPng action=previewPng subject=exportJpeg unrelated=selectBrush
        ImageIO.write(image, "png", file);
    }

    public void crop(int x, int y, int width, int height) { // false: opposite=addBorder action=blurRegion unrelated=readExif
        image = image.getSubimage(x, y, width, height);
    }

    public void invertColours() { // false: action=countColours subject=invertSelection unrelated=addLayer
        mapPixels(argb -> argb ^ 0x00FFFFFF);
    }

    public void darken() { // false: opposite=brighten action=sharpen unrelated=printImage
        mapPixels(argb -> (argb & 0xFF000000) | ((argb >> 1) & 0x007F7F7F));
    }

    public void fill(int colour) { // false: action=sampleColour subject=fillBorderOnly unrelated=rotateClockwise
        mapPixels(argb -> colour);
    }

    public void mirrorHorizontally() { // false: action=stretchHorizontally subject=mirrorVertically unrelated=addWatermark
        int width = image.getWidth();
        for (int y = 0; y < image.getHeight(); y++) {
            for (int x = 0; x < width / 2; x++) {
                int left = image.getRGB(x, y);
                image.setRGB(x, y, image.getRGB(width - 1 - x, y));
                image.setRGB(width - 1 - x, y, left);
            }
        }
    }

    public boolean isLandscape() { // false: opposite=isPortrait action=rotateToLandscape subject=isGrayscale unrelated=hasUnsavedEdits
        return image.getWidth() > image.getHeight();
    }

    public int redAt(int x, int y) { // false: action=paintRedAt subject=blueAt unrelated=layerCount
        return (image.getRGB(x, y) >> 16) & 0xFF;
    }

    public double megapixels() { // false: action=downsample subject=megabytesOnDisk unrelated=exposureTime
        return (double) image.getWidth() * image.getHeight() / 1_000_000;
    }

    public static int pack(int red, int green, int blue) { // false: opposite=unpack action=averageChannels subject=packCoordinates unrelated=brushSize
        return 0xFF000000 | red << 16 | green << 8 | blue;
    }

    private void mapPixels(IntUnaryOperator filter) { // false: action=countPixels subject=mapShortcuts unrelated=closeDialog
        for (int y = 0; y < image.getHeight(); y++) {
            for (int x = 0; x < image.getWidth(); x++) {
                image.setRGB(x, y, filter.applyAsInt(image.getRGB(x, y)));
            }
        }
    }
}
