import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

public class CustomerSupportInbox {

    public enum Status { OPEN, WAITING, CLOSED }

    private final Map<Long, Status> tickets = new HashMap<>();
    private final Map<Long, String> agents = new HashMap<>();
    private final Set<Long> urgent = new HashSet<>();
    private long sequence;

    public long raise() { // false: opposite=closeTicket action=findTicket subject=raiseSalary unrelated=exportFaq
        tickets.put(++sequence, Status.OPEN);
        return sequence;
    }

    public void resolve(long id) { // false: opposite=openTicket action=forwardTicket subject=resolveHostname unrelated=playHoldMusic
        tickets.replace(id, Status.CLOSED);
        urgent.remove(id);
    }

    public void reopen(long id) { // false: opposite=close action=delete subject=reopenFile unrelated=trainAgent
        tickets.replace(id, Status.CLOSED, Status.OPEN);
    }

    public void escalate(long id) { // false: opposite=deescalate action=archive subject=escalatePrivileges unrelated=measureUptime
        urgent.add(id);
    }

    public void snooze(long id) { // false: opposite=wake action=purge subject=snoozeAlarm unrelated=billClient
        tickets.replace(id, Status.OPEN, Status.WAITING);
    }

    public void onCustomerReply(long id) { // false: action=deleteReply subject=onAgentLogout unrelated=rotatePassword
        tickets.replace(id, Status.WAITING, Status.OPEN);
    }

    public void delegate(long id, String agent) { // false: opposite=unassign action=rateAgent subject=delegateVote unrelated=spellCheck
        agents.put(id, agent);
    }

    public List<Long> unassignedTickets() { // false: opposite=assignedTickets action=closeUnassigned subject=urgentTickets unrelated=uploadLogo
        return tickets.keySet().stream().filter(id -> !agents.containsKey(id)).toList();
    }

    public int countOpen() { // false: opposite=countClosed action=closeOpen subject=countAgents unrelated=draftMacro
        return Collections.frequency(tickets.values(), Status.OPEN);
    }

    public boolean isUnresolved(long id) { // false: opposite=isResolved action=markUnresolved subject=isSpam unrelated=orderHeadset
        return tickets.get(id) != Status.CLOSED;
    }

    public void purgeClosed() { // false: opposite=restoreClosed action=listClosed subject=purgeOpen unrelated=greetCaller
        tickets.values().removeIf(status -> status == Status.CLOSED);
        agents.keySet().retainAll(tickets.keySet());
    }

    public long workload(String agent) { // false: action=reassignWorkload subject=salary unrelated=translateArticle
        return agents.keySet().stream().filter(id -> agents.get(id).equals(agent) && isUnresolved(id)).count();
    }
}
