"""From methods and scores to findings."""
