"""The kinds of round. A mode names its own, which is loaded when a game starts."""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
