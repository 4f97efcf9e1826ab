package net.thistle.mail;

public enum Folder {
    INBOX,
    OUTBOX,
    SPAM,
    TRASH,
    SENT
}
