import json
import math

import pytest
from helpers import FIRST_ANSWER, FIRST_LIGHT, room, saved

from game.cli import main
from game.puzzle.model.moves import Rotate
from game.puzzle.xml.reader import load
from game.rules.game import Game
from game.rules.replay import replay
from game.solver.analysis.analysis import analyze
from game.solver.analysis.seeking import Effort
from game.solver.budget import MILLION, Budget
from game.solver.hints.hints import HINT_WORK, find_hint
from game.wording.sentences import sentence

EASY = FIRST_LIGHT + FIRST_ANSWER
DETOUR = """<laser x="3" y="4" color="green"/><wall x="16" y="5" width="2" height="10"/><target x="26" y="4"/>
<mirror id="low" x="10" y="4" angle="70" allow="rotate"/><mirror id="high" x="16" y="15" angle="150" allow="rotate"/>
<solution><rotate piece="low" angle="30.7"/><rotate piece="high" angle="6.8"/></solution>"""
PIPE = '<laser x="2" y="8" angle="45" color="green"/><prism x="3" y="9" points="0,-0.3 9,-0.3 9,0.3 0,0.3"/>'


def judged(body, attributes='tutorial="true"'):
    return analyze(room(body, attributes), Budget(), Effort.exactly(MILLION))


def test_a_sound_puzzle_passes_with_its_true_window_and_odds():
    analysis = judged(EASY)
    (window,) = analysis.windows
    assert analysis.problems == []
    assert window.width == pytest.approx(math.degrees(math.asin(0.06)), rel=0.05)
    assert analysis.luck == pytest.approx(window.width / 180, rel=0.15)
    assert judged(DETOUR, 'requires="mirror low reflection"').problems == []
    assert judged(DETOUR).difficulty > analysis.difficulty


@pytest.mark.parametrize(
    ("body", "attributes", "message"),
    [
        (EASY.replace('angle="20"', 'angle="45"'), "", "starts solved"),
        (EASY.replace('angle="45"', 'angle="40"'), "", "does not win"),
        (EASY, "", "luck"),
        (EASY.replace("0.6", "0.05"), 'tutorial="true"', "pixel hunt"),
        (EASY + '<ball x="28" y="3" radius="1" allow="resize" max-size="2"/>', 'tutorial="true"', '"ball-1" untouched'),
        (EASY, 'tutorial="true" requires="refraction"', 'without "refraction"'),
        (
            EASY + PIPE + '<target x="13" y="9" radius="0.95" needs="dark"/>',
            'tutorial="true" max-internal-reflections="3"',
            "cap",
        ),
        (EASY + '<wall x="17.2" y="4.4" width="0.1" height="0.1"/>', 'tutorial="true"', "at the start"),
    ],
)
def test_each_flaw_is_found(body, attributes, message):
    (problem,) = judged(body, attributes).problems
    assert message in sentence(problem)


def test_a_decoy_may_stay_untouched():
    assert judged(EASY + '<mirror x="28" y="3" allow="rotate" decoy="true"/>').problems == []


@pytest.mark.parametrize(
    ("idea", "forced"),
    [("both-faces", True), ("double-duty", True), ("mirror", True), ("total-internal-reflection", False)],
)
def test_effects(idea, forced):
    lasers = '<laser x="3" y="9" color="red"/><laser x="14" y="16.5" angle="270" color="green"/>'
    targets = '<target x="17.5" y="2.9" needs="red"/><target x="24.4" y="15" needs="green"/>'
    analysis = judged(f'{lasers}{targets}<tray><mirror allow="rotate"/></tray>', f'requires="{idea}"')
    assert [shortcut.without for shortcut in analysis.shortcuts] == ([] if forced else [idea])


def test_a_shortcut_can_be_saved_and_wins(tmp_path, capsys):
    path = saved(
        tmp_path,
        DETOUR.replace('height="10"', 'height="0.1"')
        .replace('y="5" w', 'y="1" w')
        .replace('x="26" y="4"', 'x="26" y="6"'),
    )
    path.write_text(path.read_text().replace("6.8", "9.7"))
    assert main(["analyze", str(path), "--json", "--shortcuts", str(tmp_path / "found")]) == 1
    (entry,) = json.loads(capsys.readouterr().out)["puzzles"]
    assert [shortcut["without"] for shortcut in entry["shortcuts"]] == ["high"]
    assert main(["verify", str(tmp_path / "found")]) == 0


def hinted(body, *moves, work=HINT_WORK):
    game = Game(room(body))
    replay(game, moves)
    hint = find_hint(game.puzzle, game.snapshot(), Budget(work))
    assert not replay(game, hint.steps)
    assert game.solved
    return game.puzzle.pieces[hint.piece].id, [step.piece for step in hint.steps]


@pytest.mark.parametrize("work", [HINT_WORK, 0], ids=["searched", "stored"])
def test_a_hint_starts_where_the_light_goes_wrong_and_keeps_what_is_right(work):
    assert hinted(DETOUR, work=work) == ("low", ["low", "high"])
    assert hinted(DETOUR, Rotate("low", 30.6), work=work) == ("high", ["high"])


def test_a_hint_follows_a_route_that_the_designer_did_not_plan():
    other = '<mirror id="other" x="22" y="15" angle="80" allow="rotate"/>'
    assert hinted(DETOUR.replace('height="10"', 'height="6"') + other, Rotate("low", 21.25)) == ("other", ["other"])


@pytest.mark.parametrize("name", "abc")
def test_glass_that_touches_glass_on_both_sides_counts_as_used(name):
    square = 'y="4" points="-1,-1 1,-1 1,1 -1,1"'
    blocks = f'<prism id="a" x="5" {square}/><prism id="b" x="7" {square} index="2"/><prism id="c" x="9" {square}/>'
    assert judged(EASY + blocks, f'tutorial="true" requires="{name}"').problems == []


def test_a_saved_shortcut_replaces_nothing_and_is_no_twin(tmp_path, capsys):
    path = saved(tmp_path, EASY + '<mirror x="28" y="3" allow="rotate"/>', attributes='id="mine" tutorial="true"')
    folder = tmp_path / "found\x9b31m"  # a control that Windows too allows in a name
    folder.mkdir()
    (folder / "room-shortcut-1.xml").write_text("precious")
    try:
        (folder / "room-shortcut-2.xml").symlink_to(tmp_path / "elsewhere.xml")
    except OSError:  # this user may not make links
        (folder / "room-shortcut-2.xml").touch()
    assert main(["analyze", str(path), "--effort", "0.1", "--shortcuts", str(folder)]) == 1
    assert "\x9b" not in capsys.readouterr().out
    assert (folder / "room-shortcut-1.xml").read_text() == "precious"
    assert not (tmp_path / "elsewhere.xml").exists()
    assert load(folder / "room-shortcut-3.xml").id == "room-shortcut-3"
    assert main(["analyze", str(path), "--shortcuts", str(path)]) == 2


def test_a_shortcut_states_what_it_shows_apart_from_the_advice():
    analysis = judged(EASY + '<mirror id="spare" x="28" y="3" allow="rotate"/>')
    (shortcut,) = analysis.shortcuts
    assert (analysis.flaws, analysis.problems) == ([], [shortcut.problem])
    assert sentence(shortcut.statement) == 'it can be won with "spare" untouched'
