from .file import MOST_BYTES as MOST_BYTES
from .missed import missed_pack as missed_pack
from .playable import file_key as file_key
from .playable import set_up_pack as set_up_pack
from .reader import Pack as Pack
from .reader import read_pack as read_pack
