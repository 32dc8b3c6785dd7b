"""Editions, house rules and "no solution" decks, as a player meets them."""

import json
from contextlib import asynccontextmanager
from itertools import count

import pytest
from piloting import playing
from playing import answer, dealt
from textual.events import Key

from make24.core import house_rules, solve
from make24.core.errors import InputError
from make24.core.expression import show_infix
from make24.core.game import moves
from make24.core.game.hands import Hands
from make24.core.rule_sets import EDITIONS
from make24.tui.screens import ProjectorScreen

EVERY = house_rules(allow="power,root,factorial,join")


async def test_house_rules_are_set_on_screen_and_kept(desk):
    async with playing(desk) as player:
        await player.press("m", "down", "3", "6", "down", "left", "down", "down", "space")
        assert "make 36, 3 cards, power" in player.sees
        await player.press("enter")
    async with playing(desk) as player:
        assert "House rules" in player.sees
        await player.press("p")
        assert player.round.puzzle.rules is house_rules(target=36, size=3, allow="power")


async def test_house_rules_that_cannot_be_are_explained_and_not_taken(desk):
    async with playing(desk) as player:
        await player.press("m", "down", "9", "minus", "1", "enter")
        assert player.place == "rules" and "is not a target like 36" in player.sees


@pytest.fixture
def slow_desk(desk):
    """Each look at its clock takes a second, so no search ends at once."""
    desk.clock = desk.clock._replace(seconds=count().__next__)
    return desk


async def test_a_slow_first_hand_is_the_one_that_its_seed_deals(slow_desk):
    setup = slow_desk.setup(rules="24;target=36", level="hard", seed=3, rounds=1, seconds=0)
    async with playing(slow_desk) as player:
        player.app.begin(lambda: setup)
        assert player.place == "dealing"
        await player.until(lambda: player.place == "round")
        assert player.round.puzzle == dealt(setup, 1)[0].puzzle
        assert len(player.app.screen_stack) == 3


async def test_the_search_for_a_first_hand_can_be_cancelled(slow_desk, monkeypatch):
    monkeypatch.setattr(Hands, "search_ahead", lambda hands: True)
    slow_desk.profile.remember("rules", "24;target=36")
    async with playing(slow_desk) as player:
        await player.press("p")
        await player.until(lambda: "Looking for a hand" in player.sees and "Cancel" in player.sees)
        await player.press("escape")
        assert player.place == "home"


@pytest.mark.parametrize(("keys", "place"), [((), "projector"), (["escape"], "projectoroptions")])
async def test_the_projector_shows_its_search_too(slow_desk, monkeypatch, keys, place):
    slow_desk.profile.remember("rules", "24;target=36")
    async with playing(slow_desk) as player:
        is_searching = True
        monkeypatch.setattr(Hands, "search_ahead", lambda hands: is_searching)
        await player.press("f", "enter")
        assert player.place == "dealing"
        await player.press(*keys)
        is_searching = False
        await player.until(lambda: player.place == place)


@pytest.mark.parametrize("end", ["cancelled", "refused"])
async def test_a_restart_that_deals_nothing_leads_home(slow_desk, monkeypatch, end):
    def search_ahead(hands):
        if end == "refused":
            raise InputError("too few hands")
        return True

    async with playing(slow_desk, slow_desk.game(seconds=0)) as player:
        await player.press("escape")
        monkeypatch.setattr(Hands, "search_ahead", search_ahead)
        await player.press("r", *["escape"] * (end == "cancelled"))
        assert player.place == "home"


async def test_a_search_cancelled_from_a_summary_leads_back_to_it(slow_desk, monkeypatch):
    game = slow_desk.game(rounds=1, seconds=0)
    game.play(moves.Resume())
    game.play(moves.Skip())
    monkeypatch.setattr(Hands, "search_ahead", lambda hands: True)
    async with playing(slow_desk, game) as player:
        await player.press("r")
        assert player.place == "dealing"
        await player.press("escape")
        assert player.place == "summary"


async def test_a_restart_that_is_slow_to_deal_takes_the_old_games_place(slow_desk):
    game = slow_desk.game(rules="24;target=36", level="hard", seconds=0)
    async with playing(slow_desk, game) as player:
        await player.press("escape", "r")
        await player.until(lambda: player.place == "round" and player.app.screen.game is not game)
        assert player.round.face_up and len(player.app.screen_stack) == 2


@pytest.fixture
def between_hands(slow_desk, monkeypatch):
    """Plays a game up to a search for its second hand, which lasts until it is told to end."""

    @asynccontextmanager
    async def start(*mode, end=None, **settings):
        game = slow_desk.impatient_game(*mode, **settings)
        is_slow = [True]
        monkeypatch.setattr(Hands, "search_ahead", lambda hands: bool(is_slow))
        async with playing(slow_desk, game) as player:
            await (player.press(end) if end else player.type(answer(player.round.puzzle)))
            yield player, is_slow.clear

    return start


async def test_a_win_is_shown_while_the_next_hand_is_looked_for(between_hands):
    async with between_hands(seconds=0) as (player, find):
        assert all(text in player.sees for text in ("Looking for a hand", "solved", "Round 2/10"))
        await player.until(lambda: "Skip" not in player.sees)
        await player.press("ctrl+s", "7", "ctrl+r")
        find()
        await player.until(lambda: player.round)
        game = player.app.screen.game
        assert player.round.puzzle == dealt(game.setup, 2)[1].puzzle and player.round.face_up
        assert len(game.view.played) == 1 and player.app.screen.entry.value == ""
        assert "Looking" not in player.sees


async def test_a_reveal_does_not_wait_for_the_next_hand(between_hands):
    async with between_hands(end="ctrl+r", seconds=0) as (player, find):
        assert player.place == "reveal"
        await player.press("escape")
        assert "Looking for a hand" in player.sees
        find()
        await player.until(lambda: player.round and player.round.face_up)


async def test_a_key_during_the_last_draw_does_not_skip_the_hand_unseen(between_hands, monkeypatch):
    async with between_hands(seconds=0) as (player, _):
        keys = [Key("ctrl+s", None)]

        def last_draw(hands):
            while keys:
                player.app.post_message(keys.pop())
            return False

        monkeypatch.setattr(Hands, "search_ahead", last_draw)
        await player.until(lambda: player.round)
        assert len(player.app.screen.game.view.played) == 1


async def test_a_hand_that_times_out_as_it_is_paused_gives_way_to_the_search(desk, monkeypatch):
    desk.clock = desk.clock._replace(seconds=lambda: desk.wait(0.001) or desk.seconds)
    monkeypatch.setattr(Hands, "search_ahead", lambda hands: True)
    async with playing(desk, desk.impatient_game(seconds=600)) as player:
        desk.wait(600)
        player.app.screen.action_pause()
        await player.until(lambda: player.place == "reveal")
        await player.press("escape", "escape")
        assert "Looking for a hand" in player.sees and "Round 2/10" in player.sees


async def test_a_pause_between_two_hands_costs_nothing(between_hands):
    async with between_hands(seconds=0) as (player, find):
        await player.press("escape")
        assert player.place == "pause" and "This hand" not in player.sees
        find()
        await player.press("escape")
        await player.until(lambda: player.round)
        assert player.round.face_up and not player.round.paused


@pytest.mark.parametrize(("mode", "place"), [("streak", "summary"), ("practice", "home")])
async def test_a_game_is_left_between_two_hands_as_at_any_time(between_hands, mode, place):
    async with between_hands(mode, seconds=0) as (player, _):
        await player.press("escape", "l")
        assert player.place == place


async def test_two_restarts_start_one_search(slow_desk, monkeypatch):
    async with playing(slow_desk, slow_desk.game("streak")) as player:
        monkeypatch.setattr(Hands, "search_ahead", lambda hands: True)
        screen = player.app.screen
        screen.action_restart()
        screen.action_restart()
        await player.press("escape")
        assert player.place == "home"


async def test_the_projector_keeps_its_hand_if_the_next_is_not_waited_for(slow_desk, monkeypatch):
    setup = slow_desk.setup(seed=3, seconds=0)
    async with playing(slow_desk, lambda: ProjectorScreen(setup, setup.deal_ahead())) as player:
        is_slow = True
        monkeypatch.setattr(Hands, "search_ahead", lambda hands: is_slow)
        await player.press("enter")
        assert player.place == "dealing"
        await player.press("escape")
        assert "Round 1/10" in player.sees
        await player.press("enter")
        is_slow = False
        await player.until(lambda: "Round 2/10" in player.sees)
        assert player.app.screen.puzzle == dealt(setup, 2)[1].puzzle


async def test_home_offers_the_house_rules_that_are_in_use(desk):
    desk.profile.remember("rules", "24;target=36")
    async with playing(desk) as player:
        assert "House rules" in player.sees
        await player.press("right")
        assert player.app.rules.name == "24"


async def test_a_long_search_in_vain_says_why(slow_desk):
    setup = slow_desk.setup("drill", "24;size=2", technique="fraction")
    async with playing(slow_desk) as player:
        player.app.begin(lambda: setup)
        assert player.place == "dealing"
        await player.until(lambda: "too few hands" in player.sees)
        assert player.place == "home"


@pytest.mark.parametrize("name", EDITIONS)
async def test_each_edition_is_played_hinted_and_revealed(desk, name):
    async with playing(desk) as player:
        await player.press("m", *["left"] * (len(EDITIONS) - list(EDITIONS).index(name)))
        await player.press("enter", "p", "question_mark")
        assert player.round.puzzle.rules.name == name and player.round.hints
        await player.type(answer(player.round.puzzle))
        assert "Round 2/10" in player.sees
        await player.press("ctrl+r", "t")
        assert "RPN and stack" in player.sees


async def test_a_fraction_card_stands_over_its_bar(desk):
    game = desk.game("pack", "fractions", ["3/4 18"])
    async with playing(desk, game, size=(20, 13)) as player:
        lines = [line.split("│")[1].strip() for line in player.sees.splitlines() if "│" in line]
        assert lines[:3] == ["3", "───", "4"]


@pytest.mark.parametrize("keys", ["sqrt(9)x8", "vwxe", "8\\times v9"])
async def test_a_root_is_typed_as_a_word_or_with_its_key(desk, keys):
    game = desk.game("pack", EVERY, ["9 8"])
    async with playing(desk, game) as player:
        await player.type(keys)
        assert game.view.played[0].solved


async def test_two_card_keys_join_their_cards(desk):
    game = desk.game("pack", EVERY, ["1 2 2"])
    async with playing(desk, game) as player:
        await player.type("wexr")
        assert game.view.played[0].answers == ("12 * 2",)


async def test_tab_calls_no_solution_and_a_wrong_call_is_answered_even_in_a_sprint(desk):
    game = desk.game("sprint", impossible=True, seed=2)
    async with playing(desk, game) as player:
        for _ in range(8):
            desk.wait(1)
            solvable = solve(*player.round.puzzle)
            await player.press("tab")
            shown = ("wrong call", "= 24") if solvable else ("right call", "It can't be done")
            assert all(each in player.sees for each in shown)
        assert {attempt.solved for attempt in game.view.played} == {True, False}
        await player.press("escape", "l")
        assert player.place == "summary"


def test_the_commands_take_editions_and_house_rules(run):
    solved = json.loads(run("solve", "0.5", "3/4", "16", "--rules", "fractions", "--json").out)
    assert solved["numbers"] == ["0.5", "3/4", 16] and solved["rules"] == "fractions"
    assert run("solve", "-3,-8", "--rules", "integers").status == 0
    assert run("solve", "-3", "8", "--rules", "integers", "--target", "-24").status == 0
    assert run("check", "-3", "-8", "--rules", "integers", "--answer", "-3*-8").status == 0
    assert run("solve", "4", "6", "--operators", "-+").status == 1
    reached = json.loads(run("targets", "2", "3", "--allow", "power,join", "--json").out)
    assert reached["reachable"] == [1, 5, 6, 8, 9, 23, 32]


def test_what_deal_prints_under_house_rules_is_a_pack_that_solves(run, tmp_path):
    flags = ("--rules", "integers", "--operators", "+-*", "--target", "10-20", "--size", "3")
    (pack := tmp_path / "pack.txt").write_text(run("deal", *flags, "--seed", "1").out)
    solved = run("solve", "--file", str(pack), "--json").out.splitlines()
    assert [json.loads(line)["solvable"] for line in solved] == [True] * 10


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("solve 1/2 3", "needs the rules “fractions”"),
        ("solve -3 8", "need the rules “integers”"),
        ("solve 1/0 3 --rules fractions", "not a number"),
        ("solve 1 2 3 4 5 6 --allow root", "2 to 5 numbers"),
        ("solve 1 2 3 4 5 6 7 --rules integers", "2 to 6 numbers"),
        ("deal --size 9", "2 to 6 cards"),
        ("deal --target 36 --level starter", "no starter level"),
        ("deal --rules chess", "no rules are called"),
        ("deal --rules countdown --impossible", "no meaning"),
    ],
)
def test_bad_editions_are_refused_with_their_cause(run, arguments, cause):
    ran = run(*arguments.split())
    assert ran.status == 2 and cause in ran.err


@pytest.mark.parametrize(
    ("infix", "shown"),
    [
        ("((2/3) + (1/3)) * 24", "(2/3 + 1/3) × 24"),
        ("(1/2) / (1/4) - 3 * (1/3)", "1/2 ÷ (1/4) − 3 × 1/3"),
        ("(1/2) ^ 2 + 4 ^ (1/2)", "(1/2)^2 + 4^(1/2)"),
        ("sqrt(1/4) + (1/2)^2 + (-1/2)", "√(1/4) + (1/2)² + (−1/2)"),
    ],
)
def test_a_fraction_card_keeps_only_the_brackets_that_it_needs(infix, shown):
    assert show_infix(infix) == shown


async def test_a_negative_card_has_one_minus_sign_on_every_screen(desk):
    async with playing(desk, desk.game("pack", "integers", ["-8 -3 -1 0"])) as player:
        await player.press("ctrl+r")
        assert "−8 −3 −1 0 → 24" in player.sees
        await player.press("enter")
        assert player.place == "summary" and "−8 −3 −1 0" in player.sees


@pytest.mark.parametrize("hand", ["1 1/2, 16", "1½ 16", "3/2 16", "16, 1 1/2"])
def test_a_mixed_number_is_one_card_as_in_a_pack(run, hand):
    assert run("solve", hand, "--rules", "fractions").out == "16 * (3/2)\n"


def test_a_hunt_is_dealt_under_house_rules_on_primer(run):
    ran = run("deal", "--mode", "hunt", "--rules", "primer", "--target", 12, "--count", 1, "--json")
    assert [hand["target"] for hand in ran.lines] == [12]


async def test_a_second_tab_does_not_fall_on_the_next_hand(desk):
    game = desk.game("pack", hands=["1 2 3 4", "1 3 4 6", "2 3 4 6"], impossible=True)
    async with playing(desk, game) as player:
        await player.type("1+2+3*4")
        await player.until(lambda: "Tab says yes" in player.sees)
        await player.until(lambda: "No solution" not in player.sees)
        await player.press("tab", "tab")
        assert [each.solved for each in game.view.played] == [True]
        await player.wait(1)
        await player.press("tab")
        assert [each.called for each in game.view.played] == [False, True]


async def test_a_tab_just_behind_the_end_of_a_suggestion_calls_no_solution(desk):
    game = desk.game("pack", hands=["1 2 3 4", "1 3 4 6"], impossible=True)
    async with playing(desk, game) as player:
        await player.type("1+2+3*4")
        await player.until(lambda: "Tab says yes" in player.sees)
        await player.type("\b\t")
        assert game.view.played[0].called


async def test_progress_lists_the_techniques_of_extra_operators(desk):
    rules = "24;allow=power,root,factorial,join"
    desk.profile.remember("rules", rules)
    desk.profile.remember("edition", rules)
    desk.play(desk.game("practice", rules, rounds=1))
    async with playing(desk) as player:
        await player.press("g")
        assert "a factorial" in player.sees and "join two cards" in player.sees
        assert "Dailies" not in player.sees


async def test_a_second_try_keeps_the_last_step_done_unasked(desk):
    game = desk.play_out(desk.game(hands=["1 2 3 4"], finish=True), "skip")
    async with playing(desk, game) as player:
        await player.press("m")
        await player.type("1*2*3\r")
        await player.until(lambda: player.place == "summary")
        assert "1 of 1 solved" in player.sees


async def test_a_hand_of_decimals_is_worked_in_decimals_everywhere(desk):
    game = desk.game("pack", "fractions", hands=["1 2 2.5 8"])
    async with playing(desk, game, size=(120, 48)) as player:
        await player.type("2.5-1")
        assert "2.5 − 1 = 1.5" in player.sees
        await player.type("\r")
        assert "go on from 1.5" in player.sees and "3/2" not in player.sees
        await player.press("w")
        assert player.app.screen.entry.value == "1.5"
        await player.press("ctrl+r")
        assert player.sees.count("1.5") > 3 and "3/2" not in player.sees


async def test_the_closest_way_is_not_drawn_as_if_it_were_the_answer(desk):
    async with playing(desk, size=(160, 48)) as player:
        await player.press("e")
        await player.type("1 1 1 1\r")
        assert "No solution" in player.sees and "█" not in player.sees


async def test_keys_for_two_cards_never_name_the_fraction_that_they_spell(desk):
    async with playing(desk, desk.game("pack", "fractions", hands=["6 2 3 2/3"])) as player:
        await player.press("w", "slash", "e", "slash", "r", "enter")
        assert sorted(map(str, player.round.table.values)) == ["1", "2/3"]


@pytest.mark.parametrize(("keys", "to_the_next"), [("p", "ctrl+s"), ("f enter", "n")])
async def test_the_next_hand_by_house_rules_is_found_while_this_one_is_read(
    desk, keys, to_the_next
):
    desk.profile.remember("rules", house_rules(target=36).name)
    async with playing(desk) as player:
        await player.press(*keys.split())
        screen = player.app.screen
        hands = screen.game._game._hands if keys == "p" else screen._to_come
        await player.until(lambda: hands._found)
        found = hands._found.puzzle
        await player.press(to_the_next)
        assert (player.round if keys == "p" else screen).puzzle == found


async def test_a_second_turn_of_the_projector_starts_no_second_search(slow_desk, monkeypatch):
    setup = slow_desk.setup(seed=3, rounds=2, seconds=0)
    async with playing(slow_desk, lambda: ProjectorScreen(setup, setup.deal_ahead())) as player:
        is_slow, projector = True, player.app.screen
        monkeypatch.setattr(Hands, "search_ahead", lambda hands: is_slow)
        await player.press("enter")
        await projector.run_action("turn(1)")  # a key or click that was already on its way
        is_slow = False
        await player.until(lambda: player.app.screen is projector)
        assert "Round 2/2" in player.sees
