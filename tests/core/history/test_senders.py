"""Who an import takes each export's players to be."""

import json
from random import Random

import pytest
from recording import Machine, game

from make24.core.history import players


class Pupil:
    """Someone on a machine of their own, who plays a game before each export."""

    def __init__(self, file, older_release=False, name="Player"):
        self.file, self.older_release, self.name = file, older_release, name
        self.machine = Machine()

    def hand_in(self):
        self.machine.history.save(*game(player=self.name))
        lines = [json.loads(line) for line in self.machine.export()]
        for line in lines if self.older_release else ():
            line.pop("person", None)
        self.file.write_text("".join(f"{json.dumps(line)}\n" for line in lines))
        return self.file


@pytest.fixture(params=[False, True], ids=["today", "older release"])
def pupils(request, tmp_path):
    return [Pupil(tmp_path / f"{name}.jsonl", request.param) for name in ("red", "blue")]


@pytest.fixture
def hands(path):
    return lambda: players.hands_played(Machine(path).history)


def test_two_people_with_no_name_stay_two_week_after_week(pupils, hands, run):
    for week in (1, 2):
        ran = run("import", *(pupil.hand_in() for pupil in pupils))
        assert hands() == {"Player (blue)": 3 * week, "Player (red)": 3 * week}
        assert ("red.jsonl is “Player (red)” here" in ran.err) == (week == 1)


def test_they_stay_two_when_imported_one_at_a_time(pupils, hands, run):
    for pupil in pupils * 2:
        run("import", pupil.hand_in())
    assert hands() == {"Player": 6, "Player (blue)": 6}


def test_neither_is_merged_with_a_teacher_who_has_no_name(path, pupils, hands, run):
    Machine(path, *game(player="player"))
    run("import", pupils[0].hand_in())
    assert hands() == {"player": 3, "Player (red)": 3}


@pytest.mark.parametrize("together", [True, False])
def test_a_teacher_who_plays_later_is_not_merged_with_a_pupil(path, pupils, hands, run, together):
    red, blue = pupils
    blue.name = "Blue"
    files = [blue.hand_in(), red.hand_in()]
    for given in [files] if together else zip(files):
        run("import", *given)
    Machine(path, *game(player="Player"))
    assert hands() == {"Blue": 3, "Player": 3, "Player (red)": 3}


def test_ones_own_history_can_be_asked_to_stay_player(path, pupils, hands, run):
    Machine(path, *game(player="Blue"))
    run("import", pupils[0].hand_in(), "--player", "Player")
    assert hands() == {"Blue": 3, "Player": 3}


def test_a_given_name_goes_to_only_one_of_two_people(tmp_path, pupils, hands, run):
    for pupil in pupils:
        pupil.hand_in()
    run("import", tmp_path / "*.jsonl", "--player", "Gold")  # as Windows passes the pattern
    assert hands() == {"Gold": 3, "Player (red)": 3}


def test_they_stay_two_in_a_joined_file(tmp_path, pupils, hands, run):
    red, blue = (pupil.hand_in().read_text() for pupil in pupils)
    if pupils[0].older_release:  # only the step back in time shows where one export ends
        red, blue = blue, red
    (tmp_path / "all").write_text(red + red + blue)
    run("import", tmp_path / "all")
    assert hands() == {"Player (all 2)": 3, "Player (all)": 3}


@pytest.mark.parametrize("seed", range(5))
def test_an_export_out_of_order_is_still_one_person(pupils, hands, run, seed):
    file = [pupils[0].hand_in() for _ in range(5)][-1]
    lines = file.read_text().splitlines(keepends=True)
    file.write_text("".join(Random(seed).sample(lines, len(lines)) if seed else lines[::-1]))
    run("import", file)
    assert hands() == {"Player": 15}


def test_ones_own_history_moves_to_a_new_machine_and_back(path, tmp_path, pupils, hands, run):
    me = pupils[0]
    earlier = me.hand_in().rename(tmp_path / "earlier")
    assert run("import", earlier).err == run("import", earlier, me.hand_in()).err == ""
    assert run("export").out.splitlines() == me.machine.export()
    Machine(path, *game(player="Player"))
    run("import", me.hand_in())
    assert hands() == {"Player": 12}


def test_a_later_export_follows_a_rename_and_a_merge(pupils, hands, run):
    red, blue = pupils
    blue.name = "Blue"
    run("import", red.hand_in(), blue.hand_in())
    run("players", "rename", "Player (red)", "Red")
    run("players", "rename", "Blue", "Navy")
    run("import", red.hand_in(), blue.hand_in())
    assert hands() == {"Navy": 6, "Red": 6}
    run("players", "merge", "Navy", "Red")
    run("import", red.hand_in(), blue.hand_in())
    assert hands() == {"Red": 18}
    assert {line["player"] for line in run("export").lines} == {"Red"}


def test_only_the_new_lines_of_an_export_are_enough(tmp_path, hands, run):
    red = Pupil(tmp_path / "red.jsonl")
    run("import", red.hand_in(), "--player", "Red")
    red.file.write_text("".join(red.hand_in().read_text().splitlines(keepends=True)[4:]))
    run("import", red.file)
    assert hands() == {"Red": 6}


def test_names_that_two_teachers_imports_made_up_are_not_merged(tmp_path, hands, run):
    long = tmp_path / "a very long name for a file.jsonl"
    for _ in range(3):
        run("import", Pupil(long, name="Player (red)").hand_in())
    assert sorted(hands().values()) == [3, 3, 3]


def test_a_name_is_one_player_however_its_accent_is_encoded(tmp_path, hands, run):
    for number, name in enumerate(["Dor\u00e9", "Dore\u0301"]):
        run("import", Pupil(tmp_path / f"{number}.jsonl", name=name).hand_in())
    assert hands() == {"Dor\u00e9": 6}
    assert run("stats", "--json", "--player", "DORE\u0301").lines[0]["attempts"] == 6


def test_two_such_spellings_that_are_already_players_stay_apart(path, tmp_path, hands, run):
    names = ["Dor\u00e9", "Dore\u0301"]
    history = Machine(path, *game(player=names[0]), *game(player=names[1])).history
    assert [history.known_as(name) for name in names] == names
    for name in names:
        assert {line["player"] for line in run("export", "--player", name).lines} == {name}
        run("import", Pupil(tmp_path / "new.jsonl", name=name).hand_in())
    assert hands() == dict.fromkeys(names, 6)
