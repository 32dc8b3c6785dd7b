"""Live races: one host and many racers, each a process on this machine, sharing a room."""
