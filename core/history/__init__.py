"""The log of attempts, and what follows from it."""
