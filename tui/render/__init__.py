"""Game values as styled text, for the screens and the commands alike."""
