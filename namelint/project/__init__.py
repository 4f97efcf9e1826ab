"""What the other files of a project declare, and what a name in one file refers to."""
