"""The failures that a user can act on. Each message is one line."""


class NamelintError(Exception):
    """The run cannot go on."""


class UnreadableSourceError(NamelintError):
    """One file cannot be read as Java; the message is the cause."""
