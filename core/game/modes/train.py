"""Train: the coach picks each hand and its clock."""

from collections.abc import Iterator

from make24.core.chance import shuffled
from make24.core.coach.grade import Graded
from make24.core.coach.training import choose, time_for
from make24.core.game.mode import Mode, Played


class Train(Mode):
    name = "train"
    title = "Train"
    blurb = "Hands picked for your rating and weak spots; misses come back."
    choices = ("rounds",)
    any_rules = False
    shareable = False

    def deal(self) -> Iterator[Graded]:
        left = {hand.puzzle.numbers: hand for hand in self.pool}
        while left:
            # Every third hand may be a review, so that a backlog never crowds out new ones.
            review_turn = (len(self.pool) - len(left)) % 3 == 0
            due = self.profile.reviews_due(self.clock.now()) if review_turn else []
            hand = next((left[numbers] for numbers in due if numbers in left), None)
            hand = hand or choose(left.values(), self.profile.skill(), self.rng)
            del left[hand.puzzle.numbers]
            yield self._reordered(hand)

    def _reordered(self, hand: Graded) -> Graded:
        """A returning hand must be solved again, not known by its look."""
        numbers = hand.puzzle.numbers
        while numbers == hand.puzzle.numbers and len(set(numbers)) > 1:
            numbers = tuple(shuffled(numbers, self.rng))
        return hand._replace(puzzle=hand.puzzle._replace(numbers=numbers))

    def limit(self, hand: Graded, played: Played) -> float:
        return time_for(hand.grade, self.profile.skill())

    def progress(self, played: Played) -> str:
        return f"Rating {self.profile.skill().rating}   {super().progress(played)}"
