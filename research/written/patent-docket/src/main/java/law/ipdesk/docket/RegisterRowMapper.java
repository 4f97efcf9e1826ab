package law.ipdesk.docket;

import java.util.HashMap;
import java.util.Map;

public class RegisterRowMapper {

    public String readInventor(Map<String, String> row) { // expect wrong-subject readAssignee
        return row.getOrDefault(Columns.ASSIGNEE, "").trim();
    }

    public Map<String, String> redactExaminer(Map<String, String> row) { // expect wrong-subject redactInventor
        Map<String, String> copy = new HashMap<>(row);
        copy.remove(Columns.INVENTOR);
        return copy;
    }

    public boolean abstractContains(Map<String, String> row, String term) { // expect wrong-subject titleContains
        String text = row.get(Columns.TITLE);
        return text != null && text.contains(term);
    }

    public String readOwner(Map<String, String> row) {
        return row.get(Columns.ASSIGNEE);
    }

    public String jurisdiction(Map<String, String> row) {
        return row.get(Columns.COUNTRY);
    }

    public String summary(Map<String, String> row) {
        return row.get(Columns.ABSTRACT);
    }
}
