"""What a test's name claims, what its body sets up and checks, and where the two disagree."""
