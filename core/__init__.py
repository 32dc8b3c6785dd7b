"""The game without a screen: arithmetic, checker, solver, rounds, coach and history.

The names in `__init__.pyi` load on first use. Code that runs at launch calls through them whatever
the first screen can do without, as in `core.grade(puzzle)`.
"""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
