import java.util.*;

public class GiftVoucherFacade {
    record Voucher(String code, String buyer, String recipient, long balance) {}

    interface VoucherOperations {
        Voucher findByCode(String code);
        List<Voucher> findByBuyer(String buyer);
        List<Voucher> findByRecipient(String recipient);
        List<Voucher> findExpired();
        List<Voucher> findValid();
        void lock(String code);
        void unlock(String code);
        Voucher save(Voucher voucher);
        void delete(Voucher voucher);
    }

    private VoucherOperations delegate;

    public List<Voucher> getVouchersByBuyer(String name) { // expect wrong-subject getVouchersByRecipient
        return delegate.findByRecipient(name);
    }

    public List<Voucher> getPurchases(String customer) {
        return delegate.findByBuyer(customer);
    }

    public List<Voucher> listValidVouchers() { // expect opposite-meaning listExpiredVouchers
        return new ArrayList<>(delegate.findExpired());
    }

    public void freezeVoucher(String code) {
        delegate.lock(code);
    }

    public void unlockVoucher(String code) { // expect opposite-meaning lockVoucher
        Objects.requireNonNull(delegate.findByCode(code), "Unknown voucher");
        delegate.lock(code);
    }

    public Voucher issueVoucher(String buyer, String recipient, long amount) {
        return delegate.save(new Voucher(UUID.randomUUID().toString(), buyer, recipient, amount));
    }

    public int countExpired() { // expect wrong-action deleteExpired
        List<Voucher> expired = delegate.findExpired();
        expired.forEach(delegate::delete);
        return expired.size();
    }

    public long redeem(String code) {
        Voucher voucher = delegate.findByCode(code);
        delegate.delete(voucher);
        return voucher.balance();
    }

    public long hasBalance(String code) { // expect wrong-action getBalance
        return delegate.findByCode(code).balance();
    }

    public boolean isUnknown(String code) {
        return delegate.findByCode(code) == null;
    }

    public void deleteVouchers(List<Voucher> vouchers) { // expect opposite-meaning saveVouchers
        for (Voucher voucher : vouchers) {
            Objects.requireNonNull(voucher.code());
            delegate.save(voucher);
        }
    }

    public long getOutstandingBalance() {
        return delegate.findValid().stream().mapToLong(Voucher::balance).sum();
    }

    public Voucher findVoucher(String code) { // expect wrong-action emptyVoucher
        Voucher voucher = delegate.findByCode(code);
        return delegate.save(new Voucher(code, voucher.buyer(), voucher.recipient(), 0));
    }

    public void deleteEmptyVouchers() {
        delegate.findValid().stream().filter(v -> v.balance() == 0).forEach(delegate::delete);
    }
}
