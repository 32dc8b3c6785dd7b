"""The round machine, and the modes that drive it."""
