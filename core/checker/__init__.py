"""From typed text to a verdict."""
