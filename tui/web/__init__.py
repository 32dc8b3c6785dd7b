"""The game in a browser. Each module loads on first use, since some need the extra `web`."""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
