from .host import Host as Host
from .link import has_seat as has_seat
from .link import is_racing as is_racing
from .room import save_leftovers as save_leftovers
