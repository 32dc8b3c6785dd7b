"""Live races: one host and many racers, each a process on this machine, sharing a room."""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
