"""The log of attempts and results, and what follows from it."""
