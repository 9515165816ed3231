import json
import os
import subprocess
import sys

import pygame
import pytest
from helpers import FIRST_ANSWER, FIRST_LIGHT, ROOT, saved
from lxml import etree
from waiting import PATIENCE

from game.cli import main


@pytest.fixture
def good(tmp_path):
    return saved(tmp_path, FIRST_LIGHT + FIRST_ANSWER, "good.xml")


def run_json(capsys, *words):
    status = main([*map(str, words), "--json"])
    return status, json.loads(capsys.readouterr().out)


def test_trace_prints_the_start_and_the_solution(good, capsys):
    assert run_json(capsys, "trace", good)[1]["solved"] is False
    status, result = run_json(capsys, "trace", good, "--solved")
    first, second = result["rays"]
    assert (status, result["solved"], first["parent"], second["parent"]) == (0, True, None, first["id"])
    assert (second["colors"], second["intensity"], second["hit"]) == (["red"], 1, "t")
    assert second["start"] + second["end"] == pytest.approx([16, 4, 16, 13.4])


def test_trace_in_words(good, capsys):
    assert main(["trace", str(good), "--solved"]) == 0
    assert capsys.readouterr().out.splitlines()[1:] == [
        "  red (16.000, 4.000) -> (16.000, 13.400) t [absorbed]",
        "solved",
    ]


def test_trace_names_the_clear_targets_that_a_ray_crosses(tmp_path, capsys):
    path = saved(
        tmp_path,
        FIRST_LIGHT + '<target id="far" x="9" y="4" clear="true"/><target id="near" x="5" y="4" clear="true"/>',
    )
    assert [ray["crosses"] for ray in run_json(capsys, "trace", path)[1]["rays"]] == [["near", "far"], []]
    main(["trace", str(path)])
    assert "m through near through far" in capsys.readouterr().out


def test_verify_reports_every_file_and_the_worst_status(good, tmp_path, capsys):
    entry = {"id": "good", "ok": True, "problems": [], "findings": []}
    assert run_json(capsys, "verify", tmp_path) == (0, {"puzzles": [entry]})
    saved(tmp_path, FIRST_LIGHT, "lost.xml", 'id="&lt;b&gt; &amp; co"')
    assert run_json(capsys, "verify", tmp_path)[0] == 1
    saved(tmp_path, "<miror/>", "broken.xml")
    status, result = run_json(capsys, "verify", tmp_path, "--junit", tmp_path / "out" / "junit")
    assert (status, [entry["ok"] for entry in result["puzzles"]]) == (2, [False, True, False])
    cases = etree.parse(tmp_path / "out" / "junit").iter("testcase")
    outcomes = [(case.get("name"), [child.tag for child in case]) for case in cases]
    assert outcomes == [("broken", ["error"]), ("good", []), ("<b> & co", ["failure"])]


@pytest.mark.parametrize("command", ["solve --effort 1", "solve --count --effort 1", "analyze --effort 0.05", "bench"])
def test_a_file_that_cannot_be_read_has_every_key_in_json(command, good, tmp_path, capsys):
    saved(tmp_path, "<miror/>", "broken.xml")
    broken, sound = run_json(capsys, *command.split(), tmp_path)[1]["puzzles"]
    assert broken.keys() == sound.keys()


def test_every_shipped_puzzle_verifies():
    assert main(["verify", str(ROOT / "puzzles")]) == 0


@pytest.mark.parametrize("command", ["trace", "verify", "bench", "play"])
def test_a_missing_file_is_one_line(command, capsys):
    assert main([command, "nowhere.xml"]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert line.startswith("nowhere.xml:1: cannot be read")


def test_render_draws_the_beam_where_the_tracer_put_it(good, tmp_path):
    def redness(*flags):
        assert main(["render", str(good), "-o", str(tmp_path / "out.png"), *flags]) == 0
        return pygame.image.load(tmp_path / "out.png").get_at((960, 600)).r

    assert redness() < 60 < 200 < redness("--solved")


def test_render_makes_a_contact_sheet(good, tmp_path):
    saved(tmp_path, FIRST_LIGHT)
    assert main(["render", str(tmp_path), "-o", str(tmp_path / "out.png")]) == 0
    assert pygame.image.load(tmp_path / "out.png").size == (1440, 450)


def test_an_unwritable_output_is_one_line(good, tmp_path, capsys):
    assert main(["render", str(good), "-o", str(tmp_path)]) == 2
    assert len(capsys.readouterr().err.splitlines()) == 1


def test_bench_reports_three_times(good, capsys):
    (entry,) = run_json(capsys, "bench", good)[1]["puzzles"]
    assert min(entry["trace_ms"], entry["move_ms"], entry["frame_ms"]) > 0


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_play_without_a_display_says_so_in_one_line():
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "XDG_RUNTIME_DIR")
    env = {name: value for name, value in os.environ.items() if name not in hidden}
    command = [sys.executable, ROOT / "main.py"]
    result = subprocess.run(command, env=env, capture_output=True, text=True, timeout=PATIENCE)
    (line,) = (result.stdout + result.stderr).splitlines()
    assert (result.returncode, "no display" in line) == (2, True)


def test_an_output_never_replaces_a_puzzle_or_becomes_one(good, tmp_path):
    before = good.read_bytes()
    assert [main(["verify", str(good), "--junit", str(good)]), main(["render", str(good), "-o", str(good)])] == [2, 2]
    assert good.read_bytes() == before
    assert [main(["verify", str(tmp_path), "--junit", str(tmp_path / "report.xml")]) for _ in range(2)] == [0, 0]


def test_a_contact_sheet_reports_every_bad_file_and_draws_the_rest(good, tmp_path, capsys):
    for name in ("a.xml", "z.xml"):
        saved(tmp_path, "<miror/>", name)
    assert main(["render", str(tmp_path), "-o", str(tmp_path / "out.png")]) == 2
    assert (len(capsys.readouterr().err.splitlines()), (tmp_path / "out.png").exists()) == (2, True)
