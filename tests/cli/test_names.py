"""The names of strangers' files stay text, and ids stay as they were released."""

import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest
from helpers import FIRST_ANSWER, FIRST_LIGHT, ROOT, room, saved

from game.cli import main
from game.puzzle.xml.reader import load
from game.text import printable, readable

CONTROLS = "\x1b\x07\r\x9b\u202e\u2067\u200f\u2028"
NAME = f"a{CONTROLS}\nNEWLINE"
PERSIAN = "\u0645\u06cc\u200c\u0631\u0648\u0645"
# The stored solution turns a mirror that the light does not need, so analyze finds a shortcut.
WITH_A_SHORTCUT = FIRST_LIGHT + (
    '<mirror id="idle" x="25" y="9" allow="rotate"/>'
    '<solution><rotate piece="m" angle="45"/><rotate piece="idle" angle="30"/></solution>'
)

needs_any_name = pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such names")


@pytest.fixture
def paths(tmp_path, monkeypatch):
    """Files and folders of every sort that a command has something to say about, all with controls in their names."""
    monkeypatch.chdir(tmp_path)
    folders = {sort: Path(NAME + sort) for sort in ("pack", "empty", "strays", "manifest", "link")}
    for folder in folders.values():
        folder.mkdir()
    pack = folders["pack"]
    files = [
        saved(pack, WITH_A_SHORTCUT, f"{NAME}good.xml", 'id="twin"'),
        saved(pack, FIRST_LIGHT + FIRST_ANSWER, f"{NAME}twin.xml", 'id="twin"'),
        saved(pack, "", f"{NAME}\udcffunsolved.xml"),
        saved(pack, "<miror/>", f"{NAME}broken.xml"),
    ]
    for folder in (pack, folders["strays"]):
        saved(folder, FIRST_LIGHT, f"{NAME}.xlm")
        (folder / f"{NAME}other.xml").write_text("<project/>")
    saved(folders["manifest"], FIRST_LIGHT, f"{NAME}.xml")
    manifest = '<pack format="1"><chapter><room file="aNEWLINE.xml" x="0" y="0"/></chapter></pack>'
    (folders["manifest"] / "pack.xml").write_text(manifest)
    (folders["link"] / f"{NAME}.xml").symlink_to(files[0].absolute())
    return [*map(str, [*folders.values(), *files[1:]]), f"{NAME}missing.xml", NAME * 40]


def assert_only_text(capsys):
    printed = "".join(capsys.readouterr())
    assert printed
    assert not set(printed) & set(CONTROLS), printed
    assert "\nNEWLINE" not in printed


@needs_any_name
@pytest.mark.parametrize(
    "words",
    [
        ["trace", "--solved"],
        ["verify", "--junit", f"{NAME}report"],
        ["verify", "--json"],
        ["solve", "--effort", "1", "--write"],
        ["analyze", "--effort", "1", "--shortcuts", f"{NAME}shortcuts"],
        ["bench"],
        ["render", "--solved", "--size", "320x200", "-o", f"{NAME}.png"],
    ],
    ids=lambda words: words[0],
)
def test_no_control_in_a_name_reaches_the_terminal(words, paths, capsys):
    for path in paths:
        main([*words, path])
    assert_only_text(capsys)


@needs_any_name
@pytest.mark.parametrize(
    "words", [["verify", "--junit"], ["render", "-o"], ["analyze", "--effort", "1", "--shortcuts"]]
)
def test_nor_one_in_the_name_of_an_output(words, paths, capsys):
    good = f"{NAME}pack/{NAME}good.xml"
    for output in (good, f"{good}/{NAME}", NAME * 40):
        assert main([*words, output, good]) == 2
    assert_only_text(capsys)


@needs_any_name
def test_nor_when_the_game_refuses_to_open(paths, capsys):
    for sort in ("empty", "strays", "manifest", "link", "missing.xml"):
        assert main(["play", NAME + sort]) == 2
    assert_only_text(capsys)


@pytest.mark.parametrize(
    "words",
    [[NAME], ["schema", NAME], ["trace", "a", NAME], ["verify", f"--{NAME}"], ["solve", f"--se={NAME}"], [f"-{NAME}"]],
)
def test_nor_one_in_a_wrong_argument(words, capsys):
    with suppress(SystemExit):
        main(words)
    assert_only_text(capsys)


def test_words_keep_their_joiners_and_lose_their_controls():
    assert printable(PERSIAN) == readable(PERSIAN) == PERSIAN
    assert readable("a\u202eb\x1b\u200f") == "ab\ufffd\u200f"
    puzzle = room("", f'title="{PERSIAN}" intro="{PERSIAN}" nudge="{PERSIAN}"')
    assert puzzle.title == puzzle.intro == puzzle.nudge == PERSIAN


def test_ids_lose_their_joiners_as_they_always_have(tmp_path):
    released = PERSIAN.replace("\u200c", "\ufffd")
    written = room(f'<mirror id="{PERSIAN}" x="5" y="5"/>', f'id="{PERSIAN}"')
    from_its_name = load(saved(tmp_path, "", f"{PERSIAN}.xml"))
    assert written.id == written.pieces[0].id == from_its_name.id == released


def test_help_imports_nothing_of_the_game():
    command = [sys.executable, "-X", "importtime", ROOT / "main.py", "--help"]
    imports = subprocess.run(command, capture_output=True, text=True).stderr
    assert "game.cli.arguments" in imports
    assert not [name for name in ("lxml", "numpy", "game.puzzle", "game.wording") if name in imports]
