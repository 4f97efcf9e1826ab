import java.util.*;

public class DomainRegistrarConnector {
    record Domain(String name, String owner) {}
    record Contact(String id, String email) {}

    interface Http {
        <T> T get(String path, Class<T> type);
        <T> T post(String path, Object body, Class<T> type);
        void put(String path, Object body);
        void delete(String path);
    }

    private Http http;

    public Domain getDomain(String name) { // expect wrong-action deleteDomain
        Domain domain = http.get("/domains/" + name, Domain.class);
        http.delete("/domains/" + name);
        return domain;
    }

    public Domain registerDomain(Domain domain) {
        return http.post("/domains", domain, Domain.class);
    }

    public void deleteContact(Contact contact) { // expect opposite-meaning saveContact
        http.put("/contacts/" + contact.id(), contact);
    }

    public void unlockDomain(String name) {
        http.delete("/domains/" + name + "/lock");
    }

    public void lockDomain(String name) { // expect opposite-meaning unlockDomain
        http.post("/domains/" + name + "/unlock", null, Void.class);
    }

    public boolean checkAvailability(String name) {
        return http.post("/availability", name, Boolean.class);
    }

    public Contact createContact(String id) { // expect wrong-action getContact
        return http.get("/contacts/" + id, Contact.class);
    }

    public void transfer(String name, String owner) {
        http.put("/domains/" + name, new Domain(name, owner));
    }

    public List<Contact> fetchDomains() { // expect wrong-subject fetchContacts
        return List.of(http.get("/contacts", Contact[].class));
    }

    public int countDomains() {
        return http.get("/domains", Domain[].class).length;
    }

    public Contact findContact(String email) { // expect wrong-action createContact
        Contact contact = new Contact(UUID.randomUUID().toString(), email);
        return http.post("/contacts", contact, Contact.class);
    }

    public void disableAutoRenew(String name) {
        http.put("/domains/" + name + "/auto-renew", false);
    }

    public String hasOwner(String name) { // expect wrong-action getOwner
        return http.get("/domains/" + name, Domain.class).owner();
    }

    public void releaseDomain(String name) {
        http.delete("/domains/" + name);
    }
}
