"""beamwright generate"""

import json

import pytest
from helpers import FIRST_LIGHT, saved

from game.cli import main
from game.cli.progress import ProgressLine


def generate(path, seed=1, level="easy"):
    return main(["generate", "--seed", str(seed), "--level", level, "-o", str(path)])


def report(capsys, *words):
    capsys.readouterr()
    assert main([*map(str, words), "--json"]) == 0
    (entry,) = json.loads(capsys.readouterr().out)["puzzles"]
    return entry


def test_its_file_passes_every_check(tmp_path, capsys):
    path = tmp_path / "new" / "room.xml"
    assert generate(path, seed=-3, level=" Medium") == 0
    assert report(capsys, "verify", path)["id"] == "medium--3"
    assert report(capsys, "solve", path, "--count")["ways"] == 1
    assert report(capsys, "analyze", path)["verdict"] == "proved"


@pytest.mark.parametrize("newline", [b"\n", b"\r\n"])
def test_it_replaces_what_it_made(tmp_path, newline):
    path = tmp_path / "room.xml"
    generate(path)
    path.write_bytes(path.read_bytes().replace(b"\n", newline))
    assert generate(path, seed=2) == 0
    assert 'id="easy-2"' in path.read_text()


def test_it_leaves_anything_else_alone(tmp_path, capsys):
    edited = tmp_path / "edited.xml"
    generate(edited)
    made = edited.read_text()
    edited.write_text(made.replace('title="', 'title="My '))
    annotated = tmp_path / "annotated.xml"
    annotated.write_text(f"{made}<!-- try a filter here -->\n")
    picture = tmp_path / "picture.png"
    picture.write_bytes(b"\x89PNG\r\n\x1a\n\xff")
    for path in (edited, annotated, picture, saved(tmp_path, FIRST_LIGHT)):
        before = path.read_bytes()
        assert generate(path) == 2
        assert path.read_bytes() == before
        assert "left alone" in capsys.readouterr().err


def test_ctrl_c_writes_nothing(tmp_path, monkeypatch):
    def interrupt(_):
        raise KeyboardInterrupt

    monkeypatch.setattr(ProgressLine, "__call__", interrupt)
    assert generate(tmp_path / "room.xml") == 130
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(("seed", "level"), [("1.5", "easy"), ("9" * 21, "easy"), (1, "brutal")])
def test_a_bad_seed_or_level_is_refused(tmp_path, seed, level):
    with pytest.raises(SystemExit) as refusal:
        generate(tmp_path / "room.xml", seed, level)
    assert refusal.value.code == 2
