import msgspec
import pytest
from attempts import after, attempt, misses, wins
from hypothesis import given, settings
from hypothesis import strategies as st

from make24.core.coach.population import TYPICAL_PAR
from make24.core.coach.skill import EXPERIENCES, Skill
from make24.core.records import Outcome
from make24.core.rule_sets import COUNTDOWN

KEYS = ("a", "b", "c")
ATTEMPTS = st.builds(
    attempt,
    seconds=st.floats(0, 200) | st.floats(0, 1e9),
    outcome=st.sampled_from(Outcome),
    par=st.floats(2, 50) | st.floats(0.1, 1e6),
    techniques=st.lists(st.sampled_from(KEYS), max_size=3).map(tuple),
    paused=st.booleans(),
    experience=st.sampled_from((*EXPERIENCES, None, "unheard of")),
)


def stored(skill):
    return msgspec.json.decode(msgspec.json.encode(skill), type=Skill)


@settings(derandomize=True, max_examples=50, deadline=None)
@given(st.lists(ATTEMPTS, min_size=20, max_size=40))
def test_any_log_gives_a_positive_rating_whether_or_not_the_skill_is_stored_on_the_way(log):
    skill = Skill()
    for each in log:
        skill = stored(skill)
        skill.learn(each)
        assert skill.rating > 0 and skill.uncertainty > 0
    assert skill == after(*log)
    speeds = [speed for key in KEYS if (speed := skill.speed_at(key))]
    assert not speeds or round(min(speeds), 9) <= 1 <= round(max(speeds), 9)


def test_a_stored_skill_takes_a_technique_that_it_has_never_seen():
    skill = stored(after(attempt()))
    assert (skill.met["near"], skill.speed_at("near")) == (0, None)
    skill.learn(attempt(techniques=("near",)))
    assert skill.met == {"factor_pair": 1, "near": 1}


def test_a_paused_win_earns_no_time_and_a_paused_miss_is_a_miss():
    assert after(attempt(1, paused=True)).pace == Skill().pace
    assert after(*misses(1, paused=True)).pace == after(*misses(1)).pace > Skill().pace


@pytest.mark.parametrize("experience", EXPERIENCES)
def test_the_start_follows_from_the_first_attempt_alone(experience):
    first, second = attempt(), attempt(experience="new")
    started = Skill.starting(experience)
    started.learn(first)
    started.learn(second)
    assert started == after(msgspec.structs.replace(first, experience=experience), second)


def test_the_answer_and_the_rules_set_the_start():
    new, some, keen = (Skill.starting(each).pace for each in EXPERIENCES)
    assert Skill().pace == new > some > keen
    assert Skill.starting("keen", COUNTDOWN).pace > keen
    first = attempt(rules="countdown", experience="keen", paused=True)
    assert after(first).pace == Skill.starting("keen", COUNTDOWN).pace


@pytest.mark.parametrize(("pace", "rating"), [(0.5, 1800), (1, 1500), (4, 900), (16, 300)])
def test_1500_is_par_and_each_300_more_is_twice_as_fast(pace, rating):
    skill = after(*wins(100, pace * TYPICAL_PAR, par=TYPICAL_PAR))
    assert skill.rating == pytest.approx(rating, abs=3)
    assert skill.pace == pytest.approx(pace, rel=0.01)


def test_the_rating_moves_by_result_time_and_difficulty():
    log = (attempt(8, par=40), attempt(8), attempt(20), *misses(1))
    ratings = [after(each).rating for each in log]
    assert ratings == sorted(set(ratings), reverse=True)


def test_a_struggling_player_sees_the_rating_rise_with_every_win():
    skill = after(*misses(40, 180, par=3))
    for each in wins(10, 60, par=3):
        before = skill.rating
        skill.learn(each)
        assert skill.rating > before > 0


@pytest.mark.parametrize("experience", [*EXPERIENCES, None])
def test_a_give_up_and_three_skips_move_the_rating_less_than_its_uncertainty(experience):
    start = Skill.starting(experience)
    skips = (attempt(2, Outcome.SKIPPED) for _ in range(3))
    skill = after(attempt(5, Outcome.GAVE_UP, experience=experience), *skips)
    assert 0 < start.rating - skill.rating < start.uncertainty / 2


def test_giving_up_after_a_real_try_counts_as_running_out_of_time():
    assert after(attempt(180, Outcome.GAVE_UP)).pace == after(*misses(1, 180)).pace


def test_only_a_hand_played_lately_is_left_out_of_the_rating():
    def hand(target=24):
        return attempt(2, numbers=(1, 3, 4, 6), target=target)

    once = after(hand())
    assert after(hand(), hand()).rating == once.rating < after(hand(), hand(25)).rating


def test_starters_count_again_sooner_than_other_hands():
    starter, full = attempt(numbers=(2, 3, 4)), attempt(numbers=(1, 3, 4, 60))
    skill = after(starter, full, *wins(20, 10))
    assert skill.remembers(full.puzzle) and not skill.remembers(starter.puzzle)


def practised(**seconds):
    return after(*(attempt(seconds[key], techniques=(key,)) for _ in range(20) for key in KEYS))


def test_an_even_player_is_at_their_usual_speed_in_everything():
    skill = practised(a=5, b=5, c=5)
    assert [skill.speed_at(key) for key in KEYS] == pytest.approx([1, 1, 1], abs=0.1)
    assert skill.weakest is None


def test_a_slow_technique_is_the_weakest():
    skill = practised(a=5, b=15, c=5)
    assert skill.speed_at("b") < 0.7 and skill.speed_at("a") > 1
    assert skill.weakest == "b"


def test_no_speeds_are_shown_without_evidence():
    nothing_solved = after(*(each for key in KEYS for each in misses(20, techniques=(key,))))
    few_hands = after(*(each for key in KEYS for each in wins(3, 5, techniques=(key,))))
    for skill in (Skill(), nothing_solved, few_hands):
        assert [skill.weakest, *map(skill.speed_at, KEYS)] == [None] * 4
    assert nothing_solved.met["a"] == 20


def test_a_recalled_hand_brings_a_techniques_speed_no_nearer():
    skill = after(*wins(2, 10), *wins(4, 10, numbers=(3, 3, 8, 8)))
    assert (skill.met["factor_pair"], skill.hands_to_go("factor_pair")) == (6, 2)
