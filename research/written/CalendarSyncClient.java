import java.util.*;
import org.springframework.http.*;
import org.springframework.web.client.RestOperations;

public class CalendarSyncClient {
    record Event(String id, String title, long start) {}

    private RestOperations rest;

    private <T> T call(HttpMethod method, String path, Object body, Class<T> type) {
        return rest.exchange(path, method, new HttpEntity<>(body), type).getBody();
    }

    public Event getEvent(String id) { // expect wrong-action deleteEvent
        return call(HttpMethod.DELETE, "/events/" + id, null, Event.class);
    }

    public List<Event> listEvents() {
        return List.of(rest.getForObject("/events", Event[].class));
    }

    public void deleteEvent(Event event) { // expect opposite-meaning updateEvent
        call(HttpMethod.PUT, "/events/" + event.id(), event, Void.class);
    }

    public Event schedule(Event event) {
        return call(HttpMethod.POST, "/events", event, Event.class);
    }

    public Event postEvent(Event event) { // expect wrong-action getEvent
        return call(HttpMethod.GET, "/events/" + event.id(), null, Event.class);
    }

    public void leaveCalendar(String id) {
        call(HttpMethod.DELETE, "/memberships/" + id, null, Void.class);
    }

    public void acceptInvitation(String id) { // expect opposite-meaning declineInvitation
        rest.put("/invitations/" + id, Map.of("status", "DECLINED"));
    }

    public String[] getFreeSlots(List<String> people) {
        return call(HttpMethod.POST, "/free-busy", people, String[].class);
    }

    public List<Event> eventsBefore(long time) { // expect opposite-meaning eventsAfter
        return listEvents().stream().filter(e -> e.start() > time).toList();
    }

    public boolean hasEvents() {
        return !listEvents().isEmpty();
    }

    public Event fetchAllEvents() { // expect wrong-subject fetchFirstEvent
        return listEvents().iterator().next();
    }

    public void renameEvent(String id, String title) {
        call(HttpMethod.PATCH, "/events/" + id, Map.of("title", title), Void.class);
    }

    public void registerWebhook(String id) { // expect opposite-meaning unregisterWebhook
        Objects.requireNonNull(id);
        rest.delete("/webhooks/{id}", id);
    }
}
