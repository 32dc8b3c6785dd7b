from .playable import PlayablePack as PlayablePack
from .reader import Pack as Pack
from .reader import read_pack as read_pack
