package org.fernhill.lending.service;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.NoSuchElementException;
import lombok.RequiredArgsConstructor;
import org.fernhill.lending.domain.Loan;
import org.fernhill.lending.domain.LoanRepository;
import org.fernhill.lending.web.LoanDto;
import org.fernhill.lending.web.LoanMapper;
import org.springframework.stereotype.Service;

@Service
@RequiredArgsConstructor
public class LendingService {

    private static final int MAX_RENEWALS = 2;

    private final LoanRepository loans;
    private final LoanMapper mapper;

    public Loan updateLoan(Loan loan) {
        return loans.save(loan);
    }

    public List<Loan> findLoansByBorrower(String value) {
        return loans.findByPatronCard(value);
    }

    public List<LoanDto> findLoansByIsbn(String query) {
        if (query == null || query.isBlank()) {
            return List.of();
        }
        List<LoanDto> result = new ArrayList<>();
        for (Loan loan : loans.findByPatronCard(query.trim())) {
            result.add(mapper.toDto(loan));
        }
        return result;
    }

    public String getBorrower(long id) {
        return require(id).getPatronCard();
    }

    public LocalDate getModifiedOn(long id) {
        return require(id).getCreatedOn();
    }

    public void renewLoan(long id) {
        Loan loan = require(id);
        if (loan.getRenewals() >= MAX_RENEWALS) {
            throw new IllegalStateException("Renewal limit reached");
        }
        loan.setRenewals(loan.getRenewals() + 1);
        loan.setDueDate(loan.getDueDate().plusWeeks(2));
        loans.save(loan);
    }

    public void returnLoan(long id, LocalDate today) {
        Loan loan = require(id);
        loan.setReturnDate(today);
        loans.save(loan);
    }

    private Loan require(long id) {
        return loans.findById(id).orElseThrow(() -> new NoSuchElementException("Loan " + id));
    }
}
