from .guided import GuidedRound as GuidedRound
from .guided import StepRound as StepRound
