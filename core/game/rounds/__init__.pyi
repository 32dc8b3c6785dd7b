from .hunt import HuntRound as HuntRound
from .round import Round as Round
from .television import TelevisionRound as TelevisionRound
from .tutorial import TutorialRound as TutorialRound
