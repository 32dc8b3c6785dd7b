"""From typed text to a verdict: tokens, shunting-yard, RPN, exact value.

Where a text can be read in several ways, `search.py` tries each and keeps the best.
"""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
