import java.util.*;
import org.springframework.data.domain.Sort;
import org.springframework.data.jpa.repository.JpaRepository;
import org.springframework.ui.Model;

public class PropertyListingController {
    record Listing(Long id, String city, long price) {}
    record Agent(Long id, String name) {}

    private JpaRepository<Listing, Long> listingRepository;
    private JpaRepository<Agent, Long> agentRepository;

    public String deleteListing(long id) { // expect opposite-meaning saveListing
        Listing listing = listingRepository.findById(id).orElseThrow();
        listingRepository.save(listing);
        return "redirect:/listings";
    }

    public String showDeleteForm(long id, Model model) {
        model.addAttribute("listing", listingRepository.findById(id).orElseThrow());
        return "confirm-delete";
    }

    public String saveAgent(Agent agent) { // expect opposite-meaning deleteAgent
        if (agent.name().isBlank()) {
            return "agent-form";
        }
        agentRepository.delete(agent);
        return "redirect:/agents";
    }

    public String newListing(Model model) {
        model.addAttribute("listing", new Listing(null, "", 0));
        return "listing-form";
    }

    public List<Listing> listingsByPrice() { // expect wrong-subject listingsByCity
        return listingRepository.findAll(Sort.by("city"));
    }

    public List<Agent> agents() {
        return agentRepository.findAll(Sort.by("name"));
    }

    public void removeAgent(long id) { // expect wrong-subject removeListing
        listingRepository.deleteById(id);
    }

    public Listing reducePrice(Listing l, long amount) {
        return listingRepository.save(new Listing(l.id(), l.city(), l.price() - amount));
    }

    public Listing getListing(long id) { // expect wrong-action deleteListing
        Listing listing = listingRepository.findById(id).orElseThrow();
        listingRepository.deleteById(id);
        return listing;
    }

    public boolean isListed(long id) {
        return listingRepository.existsById(id);
    }

    public List<Listing> cheaperThan(long limit) { // expect opposite-meaning dearerThan
        return listingRepository.findAll().stream().filter(l -> l.price() > limit).toList();
    }

    public void delist(long id) {
        listingRepository.deleteById(id);
    }

    public long hasAgents() { // expect wrong-action countAgents
        return agentRepository.count();
    }

    public long countListings() {
        return listingRepository.count();
    }
}
