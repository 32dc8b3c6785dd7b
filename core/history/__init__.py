"""The log of attempts and results, and what follows from it."""

import lazy_loader

# Scheduling a review needs FSRS, which is too slow to import at launch.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
