import java.util.List;
import java.util.NoSuchElementException;
import java.util.stream.Collectors;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

public class CustomerService {
    private static final Logger log = LoggerFactory.getLogger(CustomerService.class);
    private final CustomerRepository repository;
    private final Mailer mailer;

    public CustomerService(CustomerRepository repository, Mailer mailer) {
        this.repository = repository;
        this.mailer = mailer;
    }

    public Customer onboard(String name, String email) { // false: opposite=offboard action=searchCustomer subject=onboardSupplier unrelated=calculateShipping
        if (emailTaken(email)) {
            throw new IllegalArgumentException("Duplicate email");
        }
        Customer customer = repository.save(new Customer(name, email));
        log.info("Created customer {}", customer.getId());
        return customer;
    }

    public Customer getCustomer(long id) { // false: action=deleteCustomer subject=getInvoice unrelated=rebuildIndex
        return repository.findById(id).orElseThrow(() -> new NoSuchElementException("Customer " + id));
    }

    public boolean emailTaken(String email) { // false: opposite=emailAvailable action=sendEmail subject=phoneTaken unrelated=hasOpenOrders
        return repository.existsByEmail(email);
    }

    public void updatePhone(long id, String phone) { // false: action=dialPhone subject=updateAddress unrelated=issueRefund
        Customer customer = getCustomer(id);
        customer.setPhone(phone.trim());
        repository.save(customer);
    }

    public void deactivate(long id) { // false: opposite=activate action=duplicateCustomer subject=deactivateCoupon unrelated=exportOrders
        Customer customer = getCustomer(id);
        customer.setActive(false);
        repository.save(customer);
    }

    public void forget(long id) { // false: opposite=restoreCustomer action=greetCustomer unrelated=applyDiscount
        repository.deleteById(id);
        log.info("Erased customer {}", id);
    }

    public List<Customer> findActiveCustomers() { // false: opposite=findInactiveCustomers action=suspendActiveCustomers subject=findActiveCampaigns unrelated=importContacts
        return repository.findAll().stream().filter(Customer::isActive).collect(Collectors.toList());
    }

    public void sendWelcomeMail(long id) { // false: opposite=sendFarewellMail action=deleteWelcomeMail subject=sendPasswordReset unrelated=mergeDuplicates
        Customer customer = getCustomer(id);
        mailer.send(customer.getEmail(), "Welcome, " + customer.getName());
    }

    public void awardPoints(long id, int points) { // false: opposite=deductPoints action=displayPoints subject=awardBadge unrelated=verifyPostcode
        Customer customer = getCustomer(id);
        customer.setPoints(customer.getPoints() + points);
        repository.save(customer);
    }

    public long countByCountry(String country) { // false: action=purgeByCountry subject=countBySurname unrelated=nextInvoiceNumber
        return repository.findAll().stream().filter(c -> country.equals(c.getCountry())).count();
    }

    public void optOut(long id) { // false: opposite=optIn action=sendNewsletter unrelated=raiseCreditLimit
        Customer customer = getCustomer(id);
        customer.setNewsletter(false);
        repository.save(customer);
    }

    public List<String> listEmails() { // false: action=anonymizeEmails subject=listPhoneNumbers unrelated=supportedCurrencies
        return repository.findAll().stream().map(Customer::getEmail).sorted().collect(Collectors.toList());
    }
}
