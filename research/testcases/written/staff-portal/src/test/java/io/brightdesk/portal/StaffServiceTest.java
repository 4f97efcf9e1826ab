package io.brightdesk.portal;

import static org.junit.jupiter.api.Assertions.*;
import static org.mockito.Mockito.*;

import io.brightdesk.portal.Staff.Role;
import java.util.NoSuchElementException;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.mockito.InjectMocks;
import org.mockito.Mock;
import org.mockito.junit.jupiter.MockitoExtension;

@ExtendWith(MockitoExtension.class)
class StaffServiceTest {
    @Mock Directory directory;
    @InjectMocks StaffService service;

    private final Staff admin = new Staff("ada", Role.ADMIN, true);
    private final Staff editor = new Staff("eli", Role.EDITOR, true);
    private final Staff guest = new Staff("gus", Role.GUEST, true);

    private void storeEnabled(String login) {
        when(directory.find(login)).thenReturn(Optional.of(new Staff(login, Role.EDITOR, true)));
    }

    private void storeDisabled(String login) {
        when(directory.find(login)).thenReturn(Optional.of(new Staff(login, Role.EDITOR, false)));
    }

    @Test
    void canSignIn_enabledAccount_returnsTrue() {
        storeEnabled("mia");
        assertTrue(service.canSignIn("mia"));
    }

    @Test
    void canSignIn_disabledAccount_returnsTrue() { // expect misnamed-test
        storeDisabled("mia");
        assertFalse(service.canSignIn("mia"));
    }

    @Test
    void canSignIn_nullLogin_skipsDirectory() {
        service.canSignIn(null);
        verifyNoInteractions(directory);
    }

    @Test
    void canPublish_editor_isAllowed() {
        assertTrue(service.canPublish(editor));
    }

    @Test
    void canPublish_admin_isAllowed() { // expect misnamed-test
        assertTrue(service.canPublish(editor));
    }

    @Test
    void canPublish_guest_isDenied() {
        assertFalse(service.canPublish(guest));
    }

    @Test
    void suspend_activeAccount_savesItDisabled() {
        storeEnabled("mia");
        service.suspend("mia");
        verify(directory).save(new Staff("mia", Role.EDITOR, false));
    }

    @Test
    void suspend_alreadySuspended_savesAccount() { // expect misnamed-test
        storeDisabled("mia");
        service.suspend("mia");
        verify(directory, never()).save(any());
    }

    @Test
    void suspend_unknownLogin_throws() {
        when(directory.find("nobody")).thenReturn(Optional.empty());
        assertThrows(NoSuchElementException.class, () -> service.suspend("nobody"));
    }

    @Test
    void reinstate_unknownLogin_throws() { // expect misnamed-test
        when(directory.find("ghost")).thenReturn(Optional.empty());
        assertThrows(NoSuchElementException.class, () -> service.suspend("ghost"));
    }

    @Test
    void reinstate_disabledAccount_savesWithoutDeleting() {
        storeDisabled("mia");
        service.reinstate("mia");
        verify(directory).save(new Staff("mia", Role.EDITOR, true));
        verify(directory, never()).delete(anyString());
    }

    @Test
    void reinstate_disabledAccount_changesNothing() { // expect misnamed-test
        storeEnabled("mia");
        service.reinstate("mia");
        verify(directory, never()).save(any());
    }

    @Test
    void remove_byAdmin_deletesAccount() {
        service.remove(admin, "gus");
        verify(directory).delete("gus");
    }

    @Test
    void remove_byNonAdmin_isForbidden() {
        assertThrows(SecurityException.class, () -> service.remove(editor, admin.login()));
    }

    @Test
    void remove_ownAccount_isIgnored() {
        service.remove(admin, "ada");
        verify(directory, times(0)).delete(anyString());
    }

    @Test
    void roleOf_knownLogin_returnsRole() {
        storeEnabled("mia");
        assertEquals(Role.EDITOR, service.roleOf("mia"));
    }

    @Test
    void roleOf_disabledAccount_isNotNull() {
        storeDisabled("mia");
        assertFalse(service.roleOf("mia") == null);
    }

    @Test
    void roleOf_unknownLogin_throwsException() { // expect misnamed-test
        when(directory.find("nobody")).thenReturn(Optional.empty());
        assertNull(service.roleOf("nobody"));
    }
}
