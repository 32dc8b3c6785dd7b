"""What a game needs to know when its hands are played against someone."""

from typing import TYPE_CHECKING

from make24.core.records import Attempt

if TYPE_CHECKING:
    from make24.core.game.rounds import Round
    from make24.core.game.view import ContestView


class Contest:
    """This one is playing alone. A game tells its contest of each round's start and end."""

    @property
    def is_won(self) -> bool:
        return False

    @property
    def view(self) -> "ContestView | None":
        return None

    def begin(self, current: "Round") -> None:
        pass

    def settle(self, attempt: Attempt) -> Attempt:
        """Give the hand to whoever took it. Returns the attempt as it is to be recorded."""
        return attempt
