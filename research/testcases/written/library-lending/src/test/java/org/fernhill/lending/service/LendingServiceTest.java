package org.fernhill.lending.service;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Optional;
import org.fernhill.lending.domain.Loan;
import org.fernhill.lending.domain.LoanRepository;
import org.fernhill.lending.web.LoanMapper;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class LendingServiceTest {

    private static final LocalDate DUE = LocalDate.of(2024, 3, 10);

    private LendingService service;
    private Loan loan;

    @BeforeEach
    void setUp() {
        service = new LendingService(new InMemoryLoans(), new LoanMapper());
        loan = new Loan();
        loan.setId(1L);
        loan.setPatronCard("C-204");
        loan.setIsbn("9780000000019");
        loan.setDueDate(DUE);
        service.updateLoan(loan);
    }

    @Test
    void testRenewLoan() {
        service.renewLoan(1L);

        assertEquals(1, loan.getRenewals());
        assertEquals(DUE.plusWeeks(2), loan.getDueDate());
    }

    @Test
    void testReturnLoan() { // expect misnamed-test
        service.renewLoan(1L);
        service.renewLoan(1L);

        assertEquals(2, loan.getRenewals());
    }

    @Test
    void shouldRefuseRenewalWhenLimitIsReached() {
        loan.setRenewals(2);

        assertThrows(IllegalStateException.class, () -> service.renewLoan(1L));
    }

    @Test
    void getBorrower_unknownId_throws() {
        assertThrows(NoSuchElementException.class, () -> service.getBorrower(99L));
    }

    @Test
    void findLoansByBorrowerThrowsWhenCardIsUnknown() { // expect misnamed-test
        List<Loan> found = service.findLoansByBorrower("C-999");

        assertTrue(found.isEmpty());
    }

    @Test
    void givenReturnedLoan_whenDueDatePasses_thenNotOverdue() {
        service.returnLoan(1L, DUE.minusDays(1));

        assertFalse(loan.isOverdue(DUE.plusDays(5)));
    }

    @Test
    void isOverdue_onDueDate_returnsFalse() {
        assertFalse(loan.isOverdue(DUE));
    }

    @Test
    void isOverdue_dayAfterDueDate_returnsFalse() { // expect misnamed-test
        assertTrue(loan.isOverdue(DUE.plusDays(1)));
    }

    @Test
    void testGetBorrower() {
        assertEquals("C-204", service.getBorrower(1L));
    }

    private static final class InMemoryLoans implements LoanRepository {

        private final Map<Long, Loan> rows = new HashMap<>();

        @Override
        public Optional<Loan> findById(long id) {
            return Optional.ofNullable(rows.get(id));
        }

        @Override
        public List<Loan> findByPatronCard(String value) {
            return rows.values().stream().filter(row -> value.equals(row.getPatronCard())).toList();
        }

        @Override
        public List<Loan> findByIsbn(String value) {
            return rows.values().stream().filter(row -> value.equals(row.getIsbn())).toList();
        }

        @Override
        public Loan save(Loan loan) {
            rows.put(loan.getId(), loan);
            return loan;
        }
    }
}
