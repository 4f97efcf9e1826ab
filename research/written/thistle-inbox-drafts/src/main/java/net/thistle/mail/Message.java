package net.thistle.mail;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;

public abstract class Message {
    protected String subject;
    protected String body;
    protected List<String> cc = new ArrayList<>();
    protected List<String> bcc = new ArrayList<>();
    protected Instant sentAt;
    protected Instant receivedAt;
    protected String from;
}
