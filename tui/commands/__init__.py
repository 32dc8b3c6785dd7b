"""The `make24` command. Each module loads on first use, so `solve` never waits for Textual."""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
