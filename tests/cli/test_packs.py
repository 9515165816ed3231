"""What the commands say of a pack as a whole."""

import json

import pytest
from helpers import FIRST_ANSWER, FIRST_LIGHT, saved
from lxml import etree

from game.cli import main

GOOD = FIRST_LIGHT + FIRST_ANSWER


@pytest.fixture
def pack(tmp_path):
    for folder in ("easy", "hard"):
        (tmp_path / "pack" / folder).mkdir(parents=True)
    return tmp_path / "pack"


def verified(capsys, *paths):
    """The status and the problems, which text, JSON and JUnit must agree on."""
    junit = paths[0].parent / "junit"
    status = main(["verify", *map(str, paths), "--json", "--junit", str(junit)])
    entries = json.loads(capsys.readouterr().out)["puzzles"]
    problems = [problem for entry in entries for problem in entry["problems"]]
    assert [outcome.text for outcome in etree.parse(junit).iter("error", "failure")] == problems
    assert main(["verify", *map(str, paths)]) == status
    printed = "".join(capsys.readouterr())
    assert all(problem in printed for problem in problems)
    assert f"{len(problems)} failed" in printed
    return status, problems


def test_verify_names_and_fails_what_a_pack_left_out(pack, capsys):
    for name in ("a.xml", "b.xlm", "c.xml.txt"):
        saved(pack, GOOD, name)
    (pack / "layout.xml").write_text("<project/>")
    (pack / "README.md").write_text("# My pack")
    status, problems = verified(capsys, pack)
    assert status == 2
    for problem, name in zip(problems, ["b.xlm", "c.xml.txt", "layout.xml"], strict=True):
        assert problem.startswith(f"{pack / name}:1: ")


@pytest.mark.parametrize("command", [["solve", "--effort", "1"], ["analyze", "--effort", "0.1"], ["render", "-o", "x"]])
def test_other_commands_name_it_too(command, pack, capsys, monkeypatch):
    monkeypatch.chdir(pack.parent)
    saved(pack, GOOD, "a.xml")
    saved(pack, GOOD, "b.xlm")
    assert main([*command, "pack"]) == 2
    assert "b.xlm:1: " in capsys.readouterr().err


@pytest.mark.parametrize("twin", ["same", "01"])
def test_twin_written_ids_fail_with_both_places(twin, pack, capsys):
    first = saved(pack / "easy", GOOD, "01.xml", f'id="{twin}"')
    first.write_text("\n\n" + first.read_text())
    second = saved(pack / "hard", GOOD, "01.xml", f'ID=" {twin} "')
    message = f'{second}:1: the id "{twin}" is also that of {first}:3; give each puzzle its own'
    assert verified(capsys, pack) == (1, [message])


@pytest.mark.parametrize("attributes", ["", 'id="01"'])
def test_twin_file_names_are_fine(attributes, pack, capsys):
    saved(pack / "easy", GOOD, "01.xml", attributes)
    saved(pack / "hard", GOOD, "01.xml")
    assert verified(capsys, pack) == (0, [])


def test_two_packs_may_share_an_id_and_one_may_be_named_twice(pack, capsys):
    for folder in ("easy", "hard"):
        saved(pack / folder, GOOD, attributes='id="same"')
    assert verified(capsys, pack / "easy", pack / "hard", pack / "easy") == (0, [])


def test_one_room_is_drawn_in_the_look_of_its_pack(pack, tmp_path):
    file = saved(pack / "easy", GOOD)

    def drawn():
        assert main(["render", str(file), "-o", str(tmp_path / "room.png"), "--size", "320x180"]) == 0
        return (tmp_path / "room.png").read_bytes()

    plain = drawn()
    (pack / "pack.xml").write_text('<pack format="1" look="foundry"/>')
    assert drawn() != plain
    (pack / "pack.xml").write_text("<pack")
    assert drawn() == plain
