"""What a person sees: the app and the commands."""
