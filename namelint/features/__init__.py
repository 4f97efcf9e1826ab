"""What the ranker is told about a method and its disagreements, as named numbers."""

Features = dict[str, float]
