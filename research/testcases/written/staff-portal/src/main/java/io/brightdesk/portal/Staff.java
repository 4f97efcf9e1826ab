package io.brightdesk.portal;

public record Staff(String login, Role role, boolean enabled) {
    public enum Role { ADMIN, EDITOR, GUEST }
}
