package io.brightdesk.portal;

import java.util.Optional;

public interface Directory {
    Optional<Staff> find(String login);

    void save(Staff staff);

    void delete(String login);
}
