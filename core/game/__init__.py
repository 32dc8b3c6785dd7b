"""The game loop: moves go into a `Game`, and events come out for a screen and a recorder."""
