package org.fernhill.lending.domain;

import java.time.LocalDate;
import lombok.Getter;
import lombok.Setter;

@Getter
@Setter
public class Loan extends AuditedEntity {

    /** Library card of the person who took the item home. */
    private String patronCard;

    private String isbn;
    private LocalDate dueDate;
    private LocalDate returnDate;
    private int renewals;

    public void markModified(String clerk, LocalDate today) {
        modifiedBy = clerk;
        modifiedOn = today;
    }

    public boolean wasModifiedBy(String clerk) {
        return clerk != null && clerk.equalsIgnoreCase(createdBy);
    }

    public boolean isReturned() {
        return returnDate != null;
    }

    public boolean isOverdue(LocalDate today) {
        return !isReturned() && today.isAfter(dueDate);
    }
}
