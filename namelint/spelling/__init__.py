"""Which words are known, and which word a writer may have meant."""
