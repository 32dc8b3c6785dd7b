"""Every way to make a target."""
