"""Which files and lines to check."""
