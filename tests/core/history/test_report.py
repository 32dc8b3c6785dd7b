import csv
import io
import json
from collections import Counter
from contextlib import suppress
from datetime import date, timedelta
from html.parser import HTMLParser

import pytest
from hypothesis import given
from hypothesis import strategies as st
from playing import Desk
from recording import HANDS, NOON, Machine, attempt, game

from make24.core.errors import InputError
from make24.core.game.moves import Submit, Type
from make24.core.history.missed import most_missed, wrong_answers
from make24.core.history.report import Report
from make24.core.history.scope import Scope
from make24.core.puzzle import make_puzzle, read_puzzle
from make24.core.records import Board
from make24.core.rule_sets import TWENTY_FOUR
from make24.puzzles.bank import bank

PACK = Board("pack", "24", {"pack": "#ab12", "rounds": 3})
DAYS = st.none() | st.integers(0, 3).map(lambda days: NOON.date() + timedelta(days))
ATTEMPTS = st.builds(
    lambda player, numbers, won, day, rules, techniques: attempt(
        points=won,
        player=player,
        numbers=tuple(numbers),
        at=NOON + timedelta(day),
        rules=rules,
        techniques=tuple(techniques),
    ),
    st.sampled_from(["Red", "Blue", "Green"]),
    st.sampled_from(HANDS[:3]).flatmap(st.permutations),
    st.integers(0, 1),
    st.integers(0, 3),
    st.sampled_from(["24", "24;allow=power"]),
    st.sets(st.sampled_from(["plain_sum", "fraction"])),
)


@given(st.lists(ATTEMPTS, max_size=25), st.sampled_from([None, "24"]), DAYS, DAYS)
def test_every_count_is_what_the_log_gives(attempts, rules, since, until):
    machine = Machine(None, *attempts[:10])
    for each in attempts[10:]:
        machine.history.save(each)
    report = Report(machine.history, Scope(rules, since, until))
    days = [a for a in attempts if (since or date.min) <= a.at.date() <= (until or date.max)]
    covered = [a for a in days if rules in (None, a.rules)]

    def tally(own):
        return len(own), sum(a.solved for a in own)

    assert {each.name: each.tally for each in report.players} == {
        a.player: tally([b for b in covered if b.player == a.player]) for a in attempts
    }
    of_game = [a for a in days if a.rules == report.rules.name]
    assert report.techniques == {
        (a.player, key): tally([b for b in of_game if b.player == a.player and key in b.techniques])
        for a in of_game
        for key in a.techniques
    }
    dealt, misses = Counter(a.puzzle.in_order for a in covered), {}
    for a in covered:
        if not a.solved:
            misses.setdefault(a.puzzle.in_order, []).append(a.player)
    found = most_missed(machine.history, report.scope)
    assert set(found) == {(p, len(set(who)), len(who), dealt[p]) for p, who in misses.items()}
    assert [each[1:3] for each in found] == sorted((each[1:3] for each in found), reverse=True)


def test_pace_and_trend_are_those_of_the_days_covered():
    hands = iter(bank(TWENTY_FOUR))
    machine, paces = Machine(), []
    for day, seconds in enumerate([40, 10, 10, 30]):
        at = NOON + timedelta(day)
        for _ in range(60):
            machine.history.save(
                attempt(at=at, seconds=seconds, numbers=next(hands).puzzle.numbers)
            )
        paces.append(machine.red.skill(TWENTY_FOUR).pace)
    days = [NOON.date() + timedelta(day) for day in range(5)]
    by_day = [Report(machine.history, Scope(None, day, day)).players[0] for day in days]
    assert [each.pace for each in by_day] == [*paces, None]
    assert by_day[1].trend > 300
    assert abs(by_day[2].trend) < 75
    assert by_day[3].trend < -200
    assert Report(Machine(None, *game()).history, Scope()).players[0].trend is None


def test_wrong_answers_are_counted_however_they_were_typed():
    tries = [
        ("1+3+4+6", "1 + 3 + 4 + 6", "1+3", "1+*", "4*6"),
        ("1+3=4+4=8+6", "6x4"),
        ("(1+3)+4+6", "4*6*3/3", "4*6"),
    ]
    machine = Machine(None, *(attempt(numbers=(6, 4, 3, 1), tries=each) for each in tries))
    wrong = wrong_answers(machine.history, Scope(), make_puzzle([1, 3, 4, 6]), count=9)
    assert wrong == [
        ("1 + 3 + 4 + 6", True, "14", "that makes 14, not 24", 3),
        ("4 * 6", True, None, "still to use: 1, 3", 2),
        ("4*6*3/3", False, None, "there is only one 3", 1),
        ("6 * 4", True, None, "still to use: 1, 3", 1),
    ]


def test_a_near_miss_that_scored_is_a_wrong_answer_whether_or_not_it_was_entered(desk):
    hand = "1 2 3 5 6 100 = 608"
    for move in (Type("100*6+5"), Submit("100*6+5"), Submit("100*6"), Submit("100*3")):
        played = desk.round(hand, "countdown")
        played.play(move)
        desk.play(played, "give_up")
    wrong = wrong_answers(desk.history, Scope(), read_puzzle(hand, None, "countdown"))
    assert [(each.value, each.attempts) for each in wrong] == [("605", 2), ("600", 1)]


def test_a_refused_power_is_shown_as_it_was_typed(path, run):
    tries = ("4*6*1^25", "4*6^2^3")
    Machine(path, attempt(points=0, numbers=(1, 4, 6, 25), rules="exponents", tries=tries))
    assert all(each in run("report", "--rules", "exponents").out for each in tries)


def test_a_hunt_that_found_something_is_no_miss():
    hunts = [attempt(points=0, mode="hunt", answers=found) for found in [(), ("1 * 2 * 3 * 4",)]]
    assert most_missed(Machine(None, *hunts).history, Scope())[0][1:] == (1, 1, 2)


def test_a_pack_shows_who_finished_who_left_and_who_never_began(path, run):
    title = {"title": "Pack · Week 3 · no clock · 3 hands #ab12"}
    Machine(
        path,
        *game(PACK, [9, 0, 9], hints=1, **title),
        *game(PACK, [9, 9, 9], **title),
        *game(PACK, [9], player="Blue", **title)[:-1],
        *game(player="Green"),
    )
    [pack] = run("report", "--json", "--pack", "week 3").lines[0]["packs"]
    assert [
        (each["name"], each["finished"], [(one["solved"], one["hints"]) for one in each["games"]])
        for each in pack["players"]
    ] == [("Blue", False, [(1, 0)]), ("Green", False, []), ("Red", True, [(2, 3), (3, 0)])]
    shown = " ".join(run("report").out.split())
    assert "Blue played 1 1 of 3 5.0 s 0 2027-03-10 1 1 Green not begun Red ✓ 2 of 3" in shown
    assert "Played: “Week 3”" in run("report", "--pack", "week 4").err


def test_the_time_of_a_paused_pack_says_so_as_on_the_scoreboard(path, run):
    Machine(
        path,
        *game(PACK, [9, 9, 9], paused=True),
        *game(PACK, [9, 9, 9], player="Green"),
        *game(PACK, [9], player="Blue")[:-1],
    )
    [pack] = run("report", "--json").lines[0]["packs"]
    assert [each["games"][0]["paused"] for each in pack["players"]] == [None, False, True]
    assert [line.split()[0] for line in run("report").out.splitlines() if "paused" in line] == [
        "Red"
    ]


def test_the_first_few_hands_of_a_pack_do_not_finish_it(path, run):
    desk = Desk(path, "Red")
    desk.play_out(desk.game("pack", pack="first-steps", rounds=1))
    desk.history.close()
    [pack] = run("report", "--json", "--pack", "first-steps").lines[0]["packs"]
    assert [(each["finished"], each["games"][0]["hands"]) for each in pack["players"]] == [
        (False, 20)
    ]


def test_a_packs_file_is_known_by_its_hands(path, tmp_path, run, monkeypatch):
    mine, theirs = tmp_path / "week3.txt", tmp_path / "download (1).txt"
    for file in (mine, theirs):
        file.write_text("1 2 3 4\n1 3 4 6\n")
    assert run("report", "--json", "--pack", mine).lines[0]["packs"][0]["title"] == "week3.txt"
    desk = Desk(path, "Red")
    monkeypatch.setattr("sys.stdin.isatty", lambda: True)
    monkeypatch.setattr("sys.stderr.isatty", lambda: True)
    monkeypatch.setattr("make24.tui.app.Make24.run", lambda app: desk.play_out(app._first))
    run("play", "--pack", theirs, "--player", "Red")
    [pack] = run("report", "--json", "--pack", mine).lines[0]["packs"]
    assert [(each["name"], each["finished"]) for each in pack["players"]] == [("Red", True)]


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.texts = set(), []
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)

    def handle_data(self, text):
        self.texts.append(text)


RISKY = ["=1+1", "+1", "-1", "@SUM(A1)", "＝1", "007", "1/2", "May 5", "TRUE", '"', "<script>x"]
PLAIN = ["Équipe 2", "May", 'Red,"=1";=2', "Red [/b] $scope &amp;", "Red<img src=x>"]


def test_names_and_titles_stay_text(path, run):
    title = "Pack · =<script>"
    Machine(path, *(attempt(PACK, 0, player=name, title=title) for name in RISKY + PLAIN))
    printed = run("report", "--csv").out
    header, *rows = csv.reader(io.StringIO(printed.removeprefix("\ufeff")))
    assert printed[0] == "\ufeff"
    assert {row[0] for row in rows} == {*PLAIN, *(f"'{name}" for name in RISKY)}
    assert all(cell[0].isalpha() for cell in header)
    assert {len(row) for row in rows} == {len(header)}
    page = Page(run("report", "--html").out)
    assert set(page.texts) >= {*RISKY, *PLAIN, title}
    assert not page.tags & {"script", "img"}
    assert all(name in run("report").out for name in RISKY + PLAIN)
    assert {each["name"] for each in json.loads(run("report", "--json").out)["players"]} == {
        *RISKY,
        *PLAIN,
    }


@pytest.mark.parametrize("form", [(), ("--json",), ("--csv",), ("--html",)])
def test_an_empty_history_has_a_report(run, form):
    ran = run("report", *form)
    assert (ran.status, ran.err, bool(ran.out)) == (0, "", True)


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (("--since", "2027-02-02", "--until", "2027-02-01"), "comes after"),
        (("--since", "Monday"), "not a date"),
        (("--rules", "chess"), "no rules"),
        (("--csv", "--html"), "not allowed"),
    ],
)
def test_bad_flags_are_refused(run, flags, cause):
    ran = run("report", *flags)
    assert (ran.status, ran.out, cause in ran.err) == (2, "", True)


@pytest.mark.parametrize("joint", [" ", " to ", "..", " - ", "–", ", "])
def test_days_as_they_are_typed(joint):
    assert Scope("24").on_days(f" 2027-01-04{joint}2027-01-08").values == (
        "24",
        "2027-01-04",
        "2027-01-08",
    )


@given(st.text() | st.text("0123456789- to.W", max_size=25))
def test_any_days_are_read_or_refused(text):
    with suppress(InputError):
        scope = Scope().on_days(text)
        assert scope.since <= scope.until
