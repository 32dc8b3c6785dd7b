"""The course: each game's ladder of units, its guided hands, and the stars that it awards."""

import lazy_loader

# The rounds need the explanations, which a launch doesn't load.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
