from . import solver as solver
from .checker import check as check
from .errors import InputError as InputError
from .solver import solve as solve
