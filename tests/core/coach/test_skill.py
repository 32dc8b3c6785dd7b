import msgspec
from attempts import attempt

from make24.core.coach.skill import Skill
from make24.core.records import Outcome


def after(*attempts):
    skill = Skill()
    for each in attempts:
        skill.learn(each)
    return skill


def test_a_stored_skill_takes_a_technique_that_it_has_never_seen():
    skill = msgspec.json.decode(msgspec.json.encode(after(attempt())), type=Skill)
    assert (skill.met["near"], skill.pace("near")) == (0, 1)
    skill.learn(attempt(techniques=("near",)))
    assert skill.met == {"factor_pair": 1, "near": 1}


def test_a_paused_win_earns_no_time_and_a_paused_miss_is_a_miss():
    assert after(attempt(1, paused=True)).rating == Skill().rating
    assert after(attempt(60, Outcome.TIMED_OUT, paused=True)).rating < Skill().rating
