"""A host and racers in one process, on one history and one clock that moves only when told."""

from playing import Desk, answer

from make24.core.game import moves
from make24.core.history.lines import to_record
from make24.core.history.profile import Profile
from make24.core.history.transfer import export_lines
from make24.core.race.host import COUNTDOWN, Host
from make24.core.race.racer import Racer

HANDS = ["1 2 3 4", "2 5 8 10", "1 3 4 6"]


class Meeting:
    def __init__(self, home):
        self.desk = Desk(home / "history.sqlite3", "Red")
        self.host, self.racers = None, []

    @property
    def race(self):
        return self.host.race

    def open(self, mode="pack", rules="24", hands=HANDS, **settings):
        setup = self.desk.setup(mode, rules, hands, **{"seconds": 60} | settings)
        self.host = Host(self.desk.history, setup, setup.deal_ahead(), self.desk.clock)
        self.wait()

    def join(self, *names):
        joined = [Racer(Profile(self.desk.history, name), self.desk.clock) for name in names]
        self.racers += joined
        self.wait()
        return joined if joined[1:] else joined[0]

    def wait(self, seconds=0):
        """Time passes, and then everyone hears of everything."""
        self.desk.wait(seconds)
        for _ in range(3):
            for racer in self.racers:
                racer.poll()
            if self.host and not self.race.closed:
                self.host.tick()

    def deal(self):
        self.host.advance()
        self.wait()
        self.wait(COUNTDOWN)

    def hand_in(self, racer):
        """A right answer, of which nobody has heard yet."""
        racer.play(moves.Submit(answer(racer.view.round.puzzle)))

    def solve(self, *racers):
        for racer in racers:
            self.hand_in(racer)
        self.wait()

    def drop(self, racer):
        """Its process ends."""
        self.racers.remove(racer)
        racer.disconnect()
        self.wait()

    def leave(self, racer):
        self.racers.remove(racer)
        racer.leave()
        self.wait()

    def kill_host(self):
        self.host._lock.close()
        self.host = None

    def jam(self, jammed=True):
        """No write to the room goes through, as on a full disk."""
        for room in (self.host._room, *(racer._link._room for racer in self.racers)):
            room._db.execute(f"PRAGMA query_only = {jammed}")

    def saved(self, kind):
        lines = self.desk.history.database.run(lambda db: list(export_lines(db)))
        return [each for each in map(to_record, lines) if isinstance(each, kind)]

    def board(self):
        return [(each.place, each.name) for each in self.race.standings]
