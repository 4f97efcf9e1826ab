import java.io.IOException;
import java.io.Writer;

/** A log file with a false verb for namelint to find. */
public class Journal {
    private Writer writer;

    public void openLog() throws IOException {
        if (writer != null) {
            writer.close();
        }
    }
}
