"""How hard a hand is, how good a player is, and what to teach next."""
