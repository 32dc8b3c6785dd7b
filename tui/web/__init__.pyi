from . import address as address
from . import server as server
