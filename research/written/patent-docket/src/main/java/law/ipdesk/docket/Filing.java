package law.ipdesk.docket;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import lombok.Data;

@Data
public abstract class Filing {

    protected LocalDate priorityDate;
    protected LocalDate filingDate;
    protected LocalDate grantDate;
    protected Outcome outcome;
    protected final List<String> claims = new ArrayList<>();
    protected final List<String> drawings = new ArrayList<>();
    protected final List<String> citations = new ArrayList<>();
}
