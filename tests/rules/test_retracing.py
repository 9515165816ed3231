import pickle
import random
from unittest.mock import patch

import pytest
from helpers import FIRST_LIGHT, game_of, room

from game.puzzle.model.moves import Rotate, Slide, Wait
from game.puzzle.solution_codes import decode, encode
from game.puzzle.xml.writer import solution_xml
from game.rules import journal
from game.rules.game import Game
from game.rules.history import Moment, line_to
from game.rules.moves.ordering import order_moves
from game.rules.replay import play_steps
from game.rules.retracing import guesses
from game.rules.retracing.retracing import steps_to_this_win
from game.rules.retracing.scripts import script_of_line, steps_of
from game.rules.time.metering import UNMETERED, Allowance, Stopped
from game.rules.verification import verify

# The mirror runs on a rail and throws the beam upwards: at the sensor from x = 10, and at the target from x = 24.
RAIL = """<laser x="2" y="4" {laser}/><mirror id="m" x="16" y="4" angle="45" allow="move" rail="6,4 28,4"/>
<target x="24" y="15"/><door x="24" y="11" wire="s" {door}/>{sensor}"""
LATCH = '<switch id="s" x="10" y="15" latch="true"/>'
SPINNER = '<wall x="25" y="7.5" width="3" height="0.2"><motor turn="360" period="3"/></wall>'
CLOCKS = '<laser x="2" y="17" period="7.02"/><laser x="2" y="16.2" period="11.05"/>'


def rail_room(sensor=LATCH, laser="", door=""):
    return RAIL.format(sensor=sensor, laser=laser, door=door)


ROOMS = [
    rail_room(),
    rail_room(LATCH + SPINNER),
    rail_room(laser='period="2" pulse="0.8"'),
    rail_room('<cell id="s" x="10" y="15" seconds="3" drain="1.5"/>'),
    rail_room('<cell id="s" x="10" y="15" seconds="2" drain="1.8"/>', laser='period="1.5" pulse="1.1"'),
    rail_room('<switch id="s" x="10" y="15"/>', door='seconds="3"'),
]


def run(game, ticks):
    """As the play screen does, where time stands still once the room is won."""
    for _ in range(ticks):
        if not game.solved:
            game.advance(1)


def drag(game, to, gesture, frames=20):
    start = game.board.poses[1].x
    for frame in range(1, frames + 1):
        game.play(Slide("m", round(start + (to - start) * frame / frames, 4), 4), gesture)
        run(game, 1)
        if game.solved:
            return


def win_in_one_drag(game, pause=60):
    gesture = object()
    drag(game, 10, gesture)
    run(game, pause)
    drag(game, 24, gesture)
    run(game, 600)
    assert game.solved


def kept(game, body):
    """The steps, once they have verified as a stored solution and come through a code unharmed."""
    steps = steps_to_this_win(game)
    assert steps is not None
    assert verify(room(body + solution_xml(steps))) == []
    assert decode(game.puzzle, encode(game.puzzle, steps)) == steps
    again = Game(game.puzzle)
    play_steps(again, steps)
    assert again.board.poses[1][:4] == game.board.poses[1][:4]
    return steps


def reloaded(game):
    """As from a save, which holds the history but no journal."""
    again = Game(game.puzzle)
    now, undoable = pickle.loads(pickle.dumps((game.snapshot(), game.history.undoable)))
    again.restore(now, solved=game.solved)
    again.history.undoable = undoable
    return again


def test_a_pause_under_a_latch_in_the_middle_of_one_drag_is_kept():
    game = game_of(rail_room())
    win_in_one_drag(game)
    assert len(game.history.undoable) == 1
    assert kept(game, rail_room()) == [Slide("m", 10, 4), Wait(0.5), Slide("m", 24, 4)]


def test_a_win_that_needs_only_its_arrangement_is_kept_as_that():
    game = game_of(FIRST_LIGHT)
    for angle in (25, 60, 45):
        game.play(Rotate("m", angle))
        game.advance(40)
    assert game.line is None
    assert kept(game, FIRST_LIGHT) == [Rotate("m", 45)]


@pytest.mark.parametrize("seed", range(18))
def test_any_real_win_is_kept(seed):
    rng = random.Random(seed)
    body = ROOMS[seed % len(ROOMS)]
    game = game_of(body)
    gesture = object()
    for _ in range(300):
        if game.solved:
            break
        if rng.random() < 0.15:
            rng.choice([game.history.undo, game.history.undo, game.history.redo, game.restart])()
        if rng.random() < 0.2:
            gesture = object()
        place = rng.choice([10, 10, 24, 24, rng.uniform(6, 28)])
        drag(game, place + rng.uniform(-0.3, 0.3), gesture, frames=rng.randint(2, 25))
        run(game, rng.choice([0, 10, 50, 200, 420]))
    assert game.solved
    assert len(kept(game, body)) <= 7


@pytest.mark.parametrize("seed", range(6))
def test_the_journal_leads_exactly_to_the_present_through_every_jump(seed):
    rng = random.Random(seed)
    game = game_of(ROOMS[4] + SPINNER)
    snapshots = [game.snapshot()]
    for _ in range(40):
        jumps = [game.history.undo, game.history.redo, game.restart, lambda: game.history.apply(rng.choice(snapshots))]
        if rng.random() < 0.35:
            rng.choice(jumps)()
        else:
            drag(game, rng.choice([10, 15, 20]), rng.choice([None, rng]), frames=3)
        game.advance(rng.randrange(30))
        snapshots.append(game.snapshot())
    again = Game(game.puzzle)
    script = script_of_line(game.line)
    assert play_steps(again, steps_of(script)) is None
    again.advance(script[-1].ticks)
    assert again.snapshot() == game.snapshot()


@pytest.mark.parametrize("clocks", ['<laser x="2" y="17" period="7"/>', CLOCKS])
def test_a_win_after_long_idling_fits_the_limit_on_waits(clocks):
    body = rail_room(LATCH + clocks, laser='period="2" pulse="0.8"')
    game = game_of(body)
    game.advance(700 * 60)
    win_in_one_drag(game, pause=120)
    assert sum(step.seconds for step in kept(game, body) if isinstance(step, Wait)) < 10


def test_a_win_that_truly_needs_too_long_a_wait_is_refused():
    game = game_of(rail_room('<cell id="s" x="10" y="15" seconds="610" color="red"/>'))
    win_in_one_drag(game, pause=611 * 60)
    assert steps_to_this_win(game) is None


def test_a_settled_room_adds_nothing_to_the_journal():
    game = game_of(rail_room())
    game.advance(10)
    idle = game.line
    game.advance(10_000)
    assert game.line == idle
    drag(game, 20, object(), frames=200)
    assert len(game.line.entries()) == 1


def test_a_full_journal_begins_again_and_the_win_is_still_kept(monkeypatch):
    monkeypatch.setattr(journal, "MOST_ENTRIES", 100)
    body = rail_room(LATCH + SPINNER)
    game = game_of(body)
    drag(game, 20, object(), frames=110)
    win_in_one_drag(game)
    assert len(game.line.entries()) < 100
    kept(game, body)


def test_a_loaded_win_is_retraced_from_its_undo_history():
    game = game_of(rail_room())
    for x in (10, 18, 24):
        drag(game, x, object())
        run(game, 90)
    assert kept(reloaded(game), rail_room()) == [Slide("m", 10, 4), Wait(0.5), Slide("m", 24, 4)]


def test_a_loaded_win_borrows_what_its_history_lacks_from_the_stored_solution():
    stored = '<solution><move piece="m" x="10.1" y="4"/><wait seconds="1"/><move piece="m" x="24.1" y="4"/></solution>'
    game = game_of(rail_room() + stored)
    win_in_one_drag(game)
    assert kept(reloaded(game), rail_room())[::2] == [Slide("m", 10.1, 4), Slide("m", 24, 4)]


def test_one_drag_after_loading_is_kept():
    body = rail_room(LATCH + SPINNER)
    game = game_of(body)
    drag(game, 20, object())
    run(game, 77)
    game = reloaded(game)
    win_in_one_drag(game)
    kept(game, body)


def test_an_altered_or_pickled_moment_has_no_line():
    moment = game_of(rail_room()).snapshot()
    assert line_to(moment) is not None
    assert line_to(moment._replace(poses={})) is None
    assert type(pickle.loads(pickle.dumps(moment))) is Moment


def test_retracing_answers_to_its_meter():
    game = game_of(rail_room())
    win_in_one_drag(game)
    with pytest.raises(Stopped):
        steps_to_this_win(game, Allowance(50_000, UNMETERED))


def test_a_loaded_win_with_a_piece_that_a_motor_carries_is_kept():
    body = """<laser x="2" y="4"/><mirror id="m" x="12" y="4" angle="20" allow="rotate"><motor by="4,0"/></mirror>
    <target x="16" y="14"/>"""
    game = game_of(body)
    game.play(Rotate("m", 45))
    run(game, 200)
    assert steps_to_this_win(reloaded(game)) == [Rotate("m", 45)]


def test_a_win_too_tangled_to_go_to_directly_follows_the_undo_history():
    game = game_of(FIRST_LIGHT)
    for angle in (30, 45):
        game.play(Rotate("m", angle))
    run(game, 60)

    def in_small_turns_only(simulator, moment, goal):
        return order_moves(simulator, moment, goal) if abs(goal[1].angle - moment.poses[1].angle) < 20 else None

    with patch.object(guesses, "order_moves", in_small_turns_only):
        assert steps_to_this_win(game) == [Rotate("m", 45)]
