"""What is said of a race, to its host and to its racers."""

from math import ceil

from rich.style import Style
from rich.text import Text

from make24.core.game.clock import duration
from make24.core.race.race import Phase, Race
from make24.core.race.racer import Racer, Status
from make24.core.words import counted
from make24.tui import keys
from make24.tui.render.numerals import large
from make24.tui.render.palette import ACCENT, BADGE, GOOD, HEADING, KEY, MUTED, STRONG, WARNING
from make24.tui.render.results import how_it_went
from make24.tui.render.text import stacked

_KEY_LINES, _LINK_LINES = 5, 9
"""What the joining sign takes at its smallest."""
_SHORT_LINK = 46  # characters, which leave room for more on a line of 80
_NEWS = {
    Status.NO_ROOM: ("No race is open yet.", "You will join as soon as one opens."),
    Status.NAME_IN_USE: (
        "{name} is already racing in another window.",
        "Close that window, or race under another name.",
    ),
    Status.SHUT_OUT: (
        "You can't join: {cause}.",
        "A racer needs the host's account, and room on the disk.",
    ),
    Status.REMOVED: ("The host has removed you from the race.", "Your finished hands are saved."),
    Status.CLOSED: ("The host has ended the race.", "Your finished hands are saved."),
    Status.HOST_LOST: ("The host's game has stopped.", "Your finished hands are saved."),
}


def progress(race: Race) -> str:
    """For the title line."""
    if race.phase in (Phase.HAND, Phase.REVIEW):
        return f"Round {race.number}/{race.rounds}"
    return counted(len(race.standings), "player")


def held_up(cause: str) -> Text:
    return Text(cause and f"The race is held up: {cause}.", WARNING + STRONG)


def countdown(seconds: float) -> Text:
    return Text(f"  Get ready: {max(1, ceil(seconds))}  ", HEADING + BADGE.without_color)


def host_banner(race: Race, now: float, link: str) -> Text:
    if race.phase is not Phase.LOBBY:
        return _outcome(race, now)
    return stacked([Text(race.about, STRONG), _how_to_join(link)])


def _how_to_join(link: str) -> Text:
    key = (keys.RACE, KEY)
    if not link:
        command = ("make24 join", KEY)
        return Text.assemble("To join, press ", key, " on the home screen, or run ", command)
    if len(link) > _SHORT_LINK:
        return Text.assemble("Open ", (link, KEY))
    return Text.assemble("Open ", (link, KEY), ", or press ", key, " in a terminal")


def joining_sign(link: str, room: tuple[int, int]) -> Text:
    """How to join, to be read from the back of a room. A link works in capitals too."""
    width, scale = room[0], max(1, room[1] // (_LINK_LINES if link else _KEY_LINES))
    if not link:
        return large(Text(f"PRESS {keys.RACE.upper()}"), _style_of, width, 2 * scale)
    address, slash, code = link.removeprefix("http://").upper().rpartition("/")
    above = large(Text(address + slash), _style_of, width, scale)
    return stacked([above, "", large(Text(code), _style_of, width, 2 * scale)])


def _style_of(char: str) -> Style:
    """Letters have a colour of their own, so that 5 is not taken for S."""
    return ACCENT if char.isalpha() else STRONG


def racer_banner(racer: Racer, now: float) -> Text:
    race, name = racer.race, racer.name
    if race is None or racer.status is not Status.IN_ROOM:
        news, advice = _NEWS[racer.status]
        news = news.format(name=name, cause=racer.held_up)
        return stacked([Text(news, WARNING + STRONG), advice])
    if race.phase is Phase.LOBBY:
        return stacked([Text(race.about, STRONG), "You are in. The host will start the race."])
    attempt, standing = racer.played.get(race.number), race.standing_of(name)
    if race.phase is Phase.HAND and attempt:
        waiting = held_up(racer.held_up) or Text("Waiting for the others.", MUTED)
        return stacked([how_it_went(attempt), waiting])
    if race.phase is Phase.HAND:
        last = race.number == race.rounds
        advice = "This is its last hand." if last else "You join at the next hand."
        return stacked([Text("The race is under way.", STRONG), advice])
    if race.phase is Phase.PODIUM and standing and standing.points:
        return _outcome(race, now, Text(f"You came {_ordinal(standing.place)}.", GOOD))
    is_review = race.phase is Phase.REVIEW
    return _outcome(race, now, how_it_went(attempt) if attempt and is_review else None)


def _outcome(race: Race, now: float, yours: Text | None = None) -> Text:
    """Of the hand under review, or of the whole race."""
    if race.phase is Phase.PODIUM:
        best = [each.name for each in race.standings if each.place == 1 and each.points]
        verdict = f"{best[0]} wins!" if len(best) == 1 else "A tie!" if best else "No one scored."
        return Text("   ").join(filter(None, [Text(verdict, KEY), yours]))
    coming = "The podium" if race.number == race.rounds else "The next hand"
    wait = None if race.next_at is None else max(0, ceil(race.next_at - now))
    when = "waits for the host" if wait is None else f"comes in {wait} s"
    second = [yours, Text(f"{coming} {when}.", MUTED)]
    return stacked([_solvers(race), Text("   ").join(filter(None, second))])


def _solvers(race: Race) -> Text:
    finishes = {each.name: each.finish for each in race.standings if each.finish}
    times = sorted((each.seconds, name) for name, each in finishes.items() if each.solved)
    if not times:
        return Text("No one solved it.", STRONG)
    is_impossible = race.hand and not race.hand.grade.solutions
    feat = "saw that it can't be done" if is_impossible else "solved it"
    dealt_in = sum(bool(each.finish) or each.may_play(race.number) for each in race.standings)
    (seconds, name), count = times[0], f"{len(times)} of {dealt_in} {feat}."
    return Text.assemble((count, STRONG), " First: ", (name, KEY), f", in {duration(seconds)}.")


def _ordinal(place: int) -> str:
    ending = {1: "st", 2: "nd", 3: "rd"}.get(0 if 10 < place % 100 < 14 else place % 10, "th")
    return f"{place}{ending}"
