package fm.feedworks.publish;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import lombok.Data;

@Data
public class Episode {

    private String title;
    private long downloads;
    private long streams;
    private Instant recordedAt;
    private Instant publishedAt;
    private List<String> hosts;
    private List<String> guests;
    private Duration duration;
}
