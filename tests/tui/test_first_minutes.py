import pytest
from piloting import playing
from playing import Desk


async def test_a_first_launch_asks_two_things_and_teaches_one_hand():
    desk = Desk(new=True)
    async with playing(desk) as player:
        await player.type("Red\r")
        await player.press("down", "down", "enter")
        assert "Type 1+3 and press Enter" in player.sees
        await player.type("1+3\r")
        for shown in (" 8 │", "  −  ", " 2 │", " enter "):
            await player.click(shown)
        await player.type("4x6")
        assert "Next: " in player.sees
        await player.press("escape")
        assert (player.place, "Red" in player.sees) == ("home", True)
        assert player.app.profile.recall("experience") == "keen"


async def test_the_first_hands_hints_follow_its_guide_until_the_player_leaves_it(desk):
    async with playing(desk, desk.game("tutorial", hands=["1 3 8 2"])) as player:
        await player.press("?", "?")
        assert "1 + 3 makes the 4" in player.sees and "8 × 3" not in player.sees
        await player.type("1+3\r")
        await player.press("?")
        assert "8 − 2 makes the 6" in player.sees
        await player.press("ctrl+z")
        await player.type("2-1\r")
        await player.press("?")
        assert "Finish your own way" in player.sees
        assert player.round.hints and "makes the" not in player.sees


async def test_the_welcome_can_be_skipped_and_is_not_shown_again():
    desk = Desk(new=True)
    for place in ("welcome", "home"):
        async with playing(desk) as player:
            assert player.place == place
            await player.press("escape")
            assert player.place == "home"


async def test_a_game_from_the_command_line_starts_at_once():
    desk = Desk(new=True)
    async with playing(desk, desk.game()) as player:
        assert player.place == "round"


async def test_one_key_accepts_what_was_meant(desk):
    async with playing(desk, desk.game(hands=["1 1 2 6"])) as player:
        await player.type("1+1+2x6")
        assert "Did you mean (1 + 1 + 2) × 6?" in player.sees
        await player.type("\t")
        assert "1 of 1 solved" in player.sees


async def test_a_hand_can_be_won_without_shift_and_a_win_is_cheered(desk):
    async with playing(desk, desk.game("pack", hands=["1 2 3 4", "1 3 4 6"])) as player:
        await player.type("tx[wpepr]")
        assert "★ Faster than par! ★    4 × (1 + 2 + 3) = 24" in player.sees


async def test_a_summary_offers_the_misses_again(desk):
    async with playing(desk, desk.game("pack", hands=["1 2 3 4", "1 3 4 6"])) as player:
        await player.type("1x2x3x4")
        await player.press("ctrl+s", "m")
        assert (player.round.puzzle.numbers, "Round 1/1" in player.sees) == ((1, 3, 4, 6), True)


async def test_progress_says_when_the_next_review_is_due(desk):
    desk.play(desk.game(), "give_up")
    async with playing(desk) as player:
        await player.press("g")
        assert "Next review in 10 minutes" in player.sees


async def test_a_card_left_over_is_pointed_out_and_the_last_win_is_cleared(desk):
    async with playing(desk, desk.game("pack", hands=["1 2 3 4", "1 12 12"])) as player:
        await player.type("1x2x3x4")
        await player.type("12+12")
        assert "★" not in player.sees
        await player.type("\r")
        assert "That makes 24, but every card must be used." in player.sees


async def test_a_name_typed_after_enter_is_kept_and_a_wrong_turn_is_named():
    async with playing(Desk(new=True)) as player:
        await player.press("enter", "R", "e", "d", "enter", "enter")
        await player.type("1+3\r8+2\r")
        assert (player.app.profile.name, "can't make 24" in player.sees) == ("Red", True)


async def test_progress_shows_only_what_there_is_to_show(desk):
    async with playing(desk) as player:
        await player.press("g")
        assert "Play a few hands" in player.sees
        assert "╭" not in player.sees
        game = desk.game(hands=["1 2 3 4", "2 4 8 10", "1 3 4 6"])
        for move, titles in (("win", []), ("skip", ["Rating"]), ("win", ["Rating", "Solve time"])):
            desk.play(game, move)
            await player.press("escape", "g")
            assert [
                each for each in ("Rating", "Solve time") if f"─ {each}" in player.sees
            ] == titles
        assert "4 to go" in player.sees


@pytest.mark.parametrize("size", [(50, 16), (80, 24), (160, 48)])
async def test_progress_lists_no_rating_or_techniques_before_a_rated_hand(desk, size):
    desk.play_out(desk.game("tutorial", hands=["1 3 8 2"]))
    async with playing(desk, size=size) as player:
        await player.press("g")
        assert all(each in player.sees for each in ("Solved 1/1", "Activity", "Play Train"))
        assert not any(each in player.sees for each in ("Rating", "Fastest", "a factor pair"))


async def test_the_scoreboard_shortens_a_title_by_whole_settings(desk):
    desk.play_out(desk.game(rounds=1))
    async with playing(desk) as player:
        await player.press("b")
        assert "Practice · 24  " in player.sees
        assert "…" not in player.sees


async def test_progress_counts_the_hands_of_its_own_game(desk):
    desk.play_out(desk.game(rounds=2))
    async with playing(desk) as player:
        await player.press("right", "g")
        assert "Play a few hands" in player.sees
        desk.play_out(desk.game(rules="make10", rounds=1))
        await player.press("escape", "g")
        assert "Solved 1/1" in player.sees


async def test_a_player_who_was_just_named_is_not_asked_again(desk):
    async with playing(desk) as player:
        await player.press("u", "R", "e", "d", "enter", "g", "escape")
        assert (player.place, player.app.profile.name) == ("home", "Red")
