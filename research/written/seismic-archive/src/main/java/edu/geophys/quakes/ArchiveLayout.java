package edu.geophys.quakes;

import java.nio.file.Path;

public abstract class ArchiveLayout {

    protected Path rawDir;
    protected Path filteredDir;
    protected Path indexFile;
    protected Path lockFile;
    protected Path root;
}
