package io.brightdesk.portal;

public class StaffService {
    private final Directory directory;

    public StaffService(Directory directory) {
        this.directory = directory;
    }

    public boolean canSignIn(String login) {
        return login != null && directory.find(login).map(Staff::enabled).orElse(false);
    }

    public boolean canPublish(Staff staff) {
        return staff.enabled() && staff.role() != Staff.Role.GUEST;
    }

    public void suspend(String login) {
        change(login, false);
    }

    public void reinstate(String login) {
        change(login, true);
    }

    public void remove(Staff actor, String login) {
        if (actor.role() != Staff.Role.ADMIN) {
            throw new SecurityException("admins only");
        }
        if (!actor.login().equals(login)) {
            directory.delete(login);
        }
    }

    public Staff.Role roleOf(String login) {
        return directory.find(login).map(Staff::role).orElse(null);
    }

    private void change(String login, boolean enabled) {
        Staff staff = directory.find(login).orElseThrow();
        if (staff.enabled() != enabled) {
            directory.save(new Staff(login, staff.role(), enabled));
        }
    }
}
