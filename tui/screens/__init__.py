"""One file a screen. Each loads on first use, as `screens.HelpScreen`: see `__init__.pyi`."""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
