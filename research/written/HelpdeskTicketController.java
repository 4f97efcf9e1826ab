import java.util.*;
import org.springframework.web.bind.annotation.*;

@RestController
@RequestMapping("/tickets")
public class HelpdeskTicketController {
    public enum Status { OPEN, ESCALATED, CLOSED }

    public record Ticket(long id, String assignee, String reporter, Status status, int priority) {}

    public interface TicketService {
        List<Ticket> findAll();
        Ticket save(Ticket ticket);
        void delete(long id);
        void setStatus(long id, Status status);
    }

    private final TicketService service;

    public HelpdeskTicketController(TicketService service) {
        this.service = service;
    }

    @GetMapping
    public List<Ticket> index() {
        return service.findAll();
    }

    @PostMapping
    public Ticket create(@RequestBody Ticket ticket) {
        return service.save(ticket);
    }

    @GetMapping("/{id}")
    public void getTicket(@PathVariable long id) { // expect wrong-action deleteTicket
        service.delete(id);
    }

    @PostMapping("/{id}/close")
    public void closeTicket(@PathVariable long id) { // expect opposite-meaning reopenTicket
        service.setStatus(id, Status.OPEN);
    }

    @PostMapping("/{id}/escalate")
    public void escalate(@PathVariable long id) {
        service.setStatus(id, Status.ESCALATED);
    }

    @GetMapping("/open")
    public List<Ticket> openTickets() {
        return service.findAll().stream().filter(t -> t.status() == Status.OPEN).toList();
    }

    @GetMapping("/escalated")
    public List<Ticket> escalatedTickets() { // expect wrong-subject openTickets
        return service.findAll().stream().filter(t -> t.status() == Status.OPEN).toList();
    }

    @GetMapping("/assignee/{user}")
    public List<Ticket> findByAssignee(@PathVariable String user) { // expect wrong-subject findByReporter
        return service.findAll().stream().filter(t -> t.reporter().equals(user)).toList();
    }

    @PostMapping("/validate")
    public boolean isValid(@RequestBody Ticket ticket) { // expect wrong-action saveTicket
        service.save(ticket);
        return true;
    }

    @GetMapping("/count")
    public int handleIt() { // expect unlikely-name countTickets
        return service.findAll().size();
    }
}
