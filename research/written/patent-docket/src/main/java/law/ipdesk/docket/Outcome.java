package law.ipdesk.docket;

public enum Outcome {

    PENDING,
    GRANTED,
    REJECTED,
    WITHDRAWN,
    LAPSED
}
