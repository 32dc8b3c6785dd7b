"""Duels: who takes a hand, the rivals, and the codes that carry a game to a friend."""
