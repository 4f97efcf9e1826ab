"""What a name promises, and what a body does. The rules set the two against each other."""
