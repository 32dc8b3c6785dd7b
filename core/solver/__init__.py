"""Every way to make a target. docs/solver.md tells how it works.

The solver needs NumPy, which is slow to import. So its functions, listed in `__init__.pyi`, load
on first use: write `from make24.core import solver`, and call `solver.solve(...)`.
"""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
