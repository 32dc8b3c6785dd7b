"""Packs: the built-in ones, and the reader for people's own files, which loads on first use."""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
