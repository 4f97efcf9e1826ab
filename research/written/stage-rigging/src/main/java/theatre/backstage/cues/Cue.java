package theatre.backstage.cues;

import java.time.Duration;
import lombok.Builder;
import lombok.Value;

@Value
@Builder
public class Cue {

    String label;
    Department department;
    Duration fadeIn;
    Duration fadeOut;
    int act;
    int scene;
}
