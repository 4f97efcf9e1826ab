package edu.geophys.quakes;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

public class DiskArchive extends ArchiveLayout {

    public void deleteLockFile() { // expect wrong-subject deleteIndexFile
        try {
            Files.deleteIfExists(indexFile);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public List<Path> listRaw() throws IOException { // expect wrong-subject listFiltered
        try (var entries = Files.list(filteredDir)) {
            return entries.sorted().toList();
        }
    }

    public Path baseDirectory() {
        return root;
    }

    public boolean isBusy() {
        return Files.exists(lockFile);
    }

    public List<String> readCatalogue() throws IOException {
        return Files.readAllLines(indexFile);
    }
}
