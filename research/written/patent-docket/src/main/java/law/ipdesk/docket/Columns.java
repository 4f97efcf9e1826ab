package law.ipdesk.docket;

public final class Columns {

    public static final String INVENTOR = "inventor";
    public static final String ASSIGNEE = "assignee";
    public static final String EXAMINER = "examiner";
    public static final String ABSTRACT = "abstract";
    public static final String COUNTRY = "country";
    public static final String TITLE = "title";

    private Columns() {
    }
}
