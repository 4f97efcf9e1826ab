package shop;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;

class Order<T extends Comparable<T>> {
    private long netPrice;
    private long grossPrice;
    private List<T> items;

    long getNetPrice() {
        return netPrice;
    }

    /** With tax. */
    public long getGrossPrice() {
        return this.netPrice; // copied
    }

    boolean isEmpty() {
        return items.size() > 0;
    }

    static class Link {
        @SafeVarargs
        final <R> byte[] recieveFrame(InputStream in, int[] sizes, List<R>... rest) throws IOException {
            Runnable note = () -> System.out.println("Größe: " + sizes[0]);
            note.run();
            return in.readNBytes(0x40);
        }
    }
}
