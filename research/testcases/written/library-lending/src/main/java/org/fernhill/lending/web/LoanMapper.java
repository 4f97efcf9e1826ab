package org.fernhill.lending.web;

import org.fernhill.lending.domain.Loan;
import org.springframework.stereotype.Component;

@Component
public class LoanMapper {

    public LoanDto toDto(Loan loan) {
        LoanDto dto = new LoanDto();
        dto.setId(loan.getId());
        dto.setIsbn(loan.getIsbn());
        copyBorrower(loan, dto);
        copyRenewals(loan, dto);
        copyReturnDate(loan, dto);
        return dto;
    }

    void copyBorrower(Loan source, LoanDto target) {
        target.setBorrower(source.getPatronCard());
    }

    void copyRenewals(Loan source, LoanDto target) {
        target.setExtensions(source.getRenewals());
    }

    void copyReturnDate(Loan source, LoanDto target) {
        if (source.getDueDate() != null) {
            target.setDueDate(source.getDueDate());
        }
    }

    public int getRenewals(LoanDto dto) {
        return dto.getExtensions();
    }
}
