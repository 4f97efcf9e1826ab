import java.time.LocalDate;
import java.util.*;

public class LibraryLoanService {
    record Loan(long id, String isbn, long memberId, LocalDate dueDate, int renewals) {}
    record Member(long id, String name) {}

    interface Repository<T> {
        Optional<T> findById(long id);
        List<T> findAll();
        T save(T entity);
        void delete(T entity);
        long count();
    }

    private final Repository<Loan> loanRepository;
    private final Repository<Member> memberRepository;

    public LibraryLoanService(Repository<Loan> loans, Repository<Member> members) {
        this.loanRepository = loans;
        this.memberRepository = members;
    }

    public Loan getLoan(long id) {
        return loanRepository.findById(id).orElseThrow();
    }

    public void deleteLoan(long id) { // expect opposite-meaning saveLoan
        Loan loan = loanRepository.findById(id).orElseThrow();
        loanRepository.save(loan);
    }

    public long countMembers() { // expect wrong-subject countLoans
        return loanRepository.count();
    }

    public Member registerMember(Member member) {
        Objects.requireNonNull(member.name(), "name");
        return memberRepository.save(member);
    }

    public List<Loan> findAllLoans() { // expect wrong-subject findRenewedLoans
        return loanRepository.findAll().stream().filter(l -> l.renewals() > 0).toList();
    }

    public List<Loan> findOverdueLoans(LocalDate today) {
        return loanRepository.findAll().stream().filter(l -> l.dueDate().isBefore(today)).toList();
    }

    public Member findMember(long id) { // expect wrong-action removeMember
        Member member = memberRepository.findById(id).orElseThrow();
        memberRepository.delete(member);
        return member;
    }

    public void returnBook(long loanId) {
        loanRepository.findById(loanId).ifPresent(loanRepository::delete);
    }

    public List<Loan> loansSortedByDueDate() { // expect wrong-subject loansSortedByIsbn
        return loanRepository.findAll().stream().sorted(Comparator.comparing(Loan::isbn)).toList();
    }

    public boolean isMember(long id) {
        return memberRepository.findById(id).isPresent();
    }

    public long hasLoans(long memberId) { // expect wrong-action countLoansOfMember
        return loanRepository.findAll().stream().filter(l -> l.memberId() == memberId).count();
    }

    public Loan renew(Loan loan) {
        LocalDate due = loan.dueDate().plusWeeks(2);
        return loanRepository.save(new Loan(loan.id(), loan.isbn(), loan.memberId(), due, loan.renewals() + 1));
    }

    public void saveMember(Member member) { // expect opposite-meaning deleteMember
        if (member.name().isBlank()) {
            throw new IllegalArgumentException("Name is required");
        }
        memberRepository.delete(member);
    }

    public List<String> listMemberNames() {
        return memberRepository.findAll().stream().map(Member::name).toList();
    }
}
