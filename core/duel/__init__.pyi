from .buzzers import SEATS as SEATS
from .buzzers import BuzzerRound as BuzzerRound
from .buzzers import Buzzers as Buzzers
from .duel import Duel as Duel
from .first_tries import FirstTries as FirstTries
from .rivals import Bot as Bot
from .turns import turn_of as turn_of
