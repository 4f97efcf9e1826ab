package org.agora.forum;

public record Member(String name, boolean moderator, boolean banned) {
    public static Member regular(String name) {
        return new Member(name, false, false);
    }

    public static Member moderator(String name) {
        return new Member(name, true, false);
    }

    public Member ban() {
        return new Member(name, moderator, true);
    }
}
