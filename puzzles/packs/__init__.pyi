from .missed import missed_pack as missed_pack
from .playable import PlayablePack as PlayablePack
from .playable import set_up_pack as set_up_pack
from .reader import Pack as Pack
from .reader import read_pack as read_pack
