package com.ladle.api;

public class RecipeResource {
    public interface Store {
        String read(int id);

        void write(int id, String body);

        void erase(int id);
    }

    public enum Status { OK, CREATED, NO_CONTENT, BAD_REQUEST, UNAUTHORIZED, NOT_FOUND, CONFLICT }

    public record Reply(Status status, String body) {}

    private final Store store;

    public RecipeResource(Store store) {
        this.store = store;
    }

    public Reply get(int id) {
        String body = store.read(id);
        return new Reply(body == null ? Status.NOT_FOUND : Status.OK, body);
    }

    public Reply create(String user, int id, String body) {
        if (user == null) {
            return new Reply(Status.UNAUTHORIZED, null);
        }
        if (body == null || body.isEmpty()) {
            return new Reply(Status.BAD_REQUEST, null);
        }
        if (store.read(id) != null) {
            return new Reply(Status.CONFLICT, null);
        }
        store.write(id, body);
        return new Reply(Status.CREATED, body);
    }

    public Reply delete(String user, int id) {
        if (user == null) {
            return new Reply(Status.UNAUTHORIZED, null);
        }
        if (store.read(id) == null) {
            return new Reply(Status.NOT_FOUND, null);
        }
        store.erase(id);
        return new Reply(Status.NO_CONTENT, null);
    }
}
