"""Duels: who takes a hand, the rivals, and the codes that carry a game to a friend."""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
