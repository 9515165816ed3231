from unittest.mock import Mock

import pytest
from helpers import FIRST_LIGHT, game_of

from game.optics.events import Light
from game.puzzle.model.moves import Resize, Rotate, Slide, Stow
from game.rules.game import HOLD_TICKS

RED, ORANGE, YELLOW = (Light(color, 1.0) for color in range(3))


def spy(owner, name):
    setattr(owner, name, watched := Mock(wraps=getattr(owner, name)))
    return watched


def events_of(game):
    log = []
    for target in game.targets.values():
        for kind in ("enter", "exit"):
            original = getattr(target, f"on_light_{kind}")
            setattr(target, f"on_light_{kind}", lambda light, k=kind, f=original: (log.append((k, light)), f(light)))
    return log


def test_idle_frames_make_no_trace():
    game = game_of(FIRST_LIGHT)
    traces = spy(game.lighting.scene, "trace")
    for _ in range(1000):
        game.advance(1)
    assert traces.call_count == 0


def test_several_moves_in_a_frame_make_one_trace_and_a_move_to_the_same_pose_none():
    game = game_of(FIRST_LIGHT.replace('"rotate"', '"move rotate resize"'))
    traces = spy(game.lighting.scene, "trace")
    for move in (Rotate("m", 30), Slide("m", 15, 4), Resize("m", 2)):
        game.play(move)
    game.advance(1)
    game.play(Rotate("m", 30))
    game.advance(1)
    assert traces.call_count == 1


def test_a_move_that_changes_no_hit_makes_no_event_and_no_win_check():
    game = game_of(FIRST_LIGHT)
    checks, events = spy(game, "_check_win"), events_of(game)
    for angle, expected in [(25, 0), (45, 1), (45.2, 1), (10, 2)]:
        game.play(Rotate("m", angle))
        game.advance(1)
        assert checks.call_count == len(events) == expected
    assert events == [("enter", RED), ("exit", RED)]


def test_a_red_only_target_reached_by_three_colours_never_wins():
    game = game_of(FIRST_LIGHT.replace('color="red"', 'color="red orange yellow"'))
    checks, events, win = spy(game, "_check_win"), events_of(game), Mock()
    game.on_win.append(win)
    game.play(Rotate("m", 45))
    game.advance(10 * HOLD_TICKS)
    assert events == [("enter", RED), ("enter", ORANGE), ("enter", YELLOW)]
    assert (checks.call_count, win.call_count, game.satisfied) == (1, 0, False)


def test_removing_a_piece_takes_its_whole_subtree_away():
    game = game_of("""
        <laser x="2" y="4" color="red"/><splitter x="16" y="9" angle="45"/>
        <target x="16" y="14"/><target x="25" y="9"/><tray><mirror id="m" angle="45"/></tray>""")
    events = events_of(game)
    for move in (Slide("m", 16, 4), Stow("m")):
        game.play(move)
        game.advance(1)
    assert events == [("enter", Light(0, 0.5))] * 2 + [("exit", Light(0, 0.5))] * 2


def test_all_exits_come_before_all_entries():
    game = game_of(FIRST_LIGHT + '<target x="26" y="14"/>')
    game.play(Rotate("m", 22.5))
    game.advance(1)
    events = events_of(game)
    game.play(Rotate("m", 45))
    game.advance(1)
    assert events == [("exit", RED), ("enter", RED)]


def test_the_light_must_hold_and_an_exit_cancels_it():
    game, win = game_of(FIRST_LIGHT), Mock()
    game.on_win.append(win)
    for angle in (45, 60, 45):
        game.play(Rotate("m", angle))
        game.advance(HOLD_TICKS - 1)
    assert not game.solved
    game.advance(1)
    game.advance(500)
    assert (game.solved, win.call_count) == (True, 1)


@pytest.mark.parametrize(
    ("color", "needs", "lit", "unlit"),
    [
        ("red", "red", True, False),
        ("red", "red blue", False, False),
        ("white", "white", True, False),
        ("white", "red", False, False),
        ("cyan", "any", True, False),
        ("cyan", "dark", False, True),
    ],
)
def test_what_satisfies_a_target(color, needs, lit, unlit):
    game = game_of(FIRST_LIGHT.replace('color="red"', f'color="{color}"').replace('needs="red"', f'needs="{needs}"'))
    assert game.satisfied == unlit
    game.play(Rotate("m", 45))
    game.advance(0)
    assert game.satisfied == lit


def test_a_room_without_a_target_is_never_solved():
    game = game_of('<laser x="2" y="2"/>')
    game.advance(1000)
    assert not game.solved
