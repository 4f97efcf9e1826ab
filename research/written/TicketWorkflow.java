import java.time.Instant;
import java.util.*;

public class TicketWorkflow {
    private final TicketStore store;
    private final Notifier notifier;

    public TicketWorkflow(TicketStore store, Notifier notifier) {
        this.store = store;
        this.notifier = notifier;
    }

    public Ticket file(String title, String reporter) { // false: opposite=withdrawTicket action=searchTickets subject=createSprint unrelated=syncCalendar
        if (title.isBlank()) {
            throw new IllegalArgumentException("Title required");
        }
        return store.save(new Ticket(title, reporter));
    }

    public void resolve(Ticket ticket) { // false: opposite=reopen action=duplicate subject=resolveHostname unrelated=inviteAgent
        ticket.setStatus(Status.DONE);
        ticket.setClosedAt(Instant.now());
        store.save(ticket);
    }

    public void escalate(Ticket ticket) { // false: opposite=downgrade action=closeTicket unrelated=exportBoard
        ticket.setPriority(ticket.getPriority() + 1);
        store.save(ticket);
    }

    public void assign(Ticket ticket, String agent) { // false: opposite=unassign action=rateAgent subject=assignMilestone unrelated=purgeAttachments
        ticket.setAssignee(agent);
        store.save(ticket);
        notifier.send(agent, "Assigned: " + ticket.getTitle());
    }

    public void comment(Ticket ticket, String text) { // false: opposite=deleteComment action=translateComment subject=attachScreenshot unrelated=startSprint
        ticket.getComments().add(text.strip());
        store.save(ticket);
    }

    public void untag(Ticket ticket, String label) { // false: opposite=tag action=renameLabel subject=removeWatcher unrelated=estimateEffort
        if (ticket.getLabels().remove(label)) {
            store.save(ticket);
        }
    }

    public List<Ticket> backlog() { // false: opposite=finishedTickets action=clearBacklog subject=archivedProjects unrelated=onCallRota
        return store.findAll().stream().filter(t -> t.getStatus() == Status.OPEN).toList();
    }

    public List<Ticket> findUnassigned() { // false: opposite=findAssigned action=distributeUnassigned subject=findUrgent unrelated=releaseNotes
        return backlog().stream().filter(t -> t.getAssignee() == null).toList();
    }

    public long workload(String agent) { // false: action=relieveAgent subject=agentSalary unrelated=storageQuota
        return backlog().stream().filter(t -> agent.equals(t.getAssignee())).count();
    }

    public void nudge(Ticket ticket) { // false: action=dismissAssignee subject=remindReporter unrelated=mergeProjects
        if (ticket.getAssignee() != null) {
            notifier.send(ticket.getAssignee(), "Reminder: " + ticket.getTitle());
        }
    }

    public boolean breachesSla(Ticket ticket) { // false: opposite=meetsSla action=extendSla subject=breachesQuota unrelated=hasAttachment
        return ticket.getStatus() == Status.OPEN && Instant.now().isAfter(ticket.getDeadline());
    }

    public void sortNewestFirst(List<Ticket> tickets) { // false: opposite=sortOldestFirst action=deleteNewest subject=sortByPriority unrelated=notifyCustomers
        tickets.sort(Comparator.comparing(Ticket::getCreatedAt).reversed());
    }
}
