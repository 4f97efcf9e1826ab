package gov.roads.winter;

import java.util.HashSet;
import java.util.Set;
import lombok.Getter;

@Getter
public abstract class Shift {

    protected final Set<Road> assigned = new HashSet<>();
    protected final Set<Road> cleared = new HashSet<>();
    protected final Set<Road> blocked = new HashSet<>();
    protected String driver;
    protected String dispatcher;
}
