import random
from dataclasses import replace
from unittest.mock import Mock

import pytest
from helpers import game_of

from game.puzzle.model.drives import Hinge, Motor, Spring
from game.puzzle.model.puzzle import Puzzle
from game.puzzle.model.revision import Revision
from game.puzzle.pieces.doors import Door
from game.puzzle.pieces.lasers import Laser
from game.puzzle.pieces.plates import Mirror
from game.puzzle.pieces.sensors import Cell, Switch
from game.puzzle.pieces.targets import Target
from game.puzzle.pieces.walls import Wall
from game.rules.game import Game

# Few enough that a wire often names a sensor, and often something else or nothing.
NAMES = [f"p{number}" for number in range(24)]


def some_wire(rng):
    wire = tuple(rng.sample(NAMES, rng.choice([0, 1, 1, 2])))
    return {"wire": wire, "invert": bool(wire) and rng.random() < 0.5}


def some_clock(rng):
    return {"period": rng.choice([None, 2]), "delay": rng.choice([0, 1, -0.4, -3])}


def some_drive(rng):
    by = (rng.uniform(-5, 5), rng.uniform(-5, 5))
    motor = Motor(by=by, turn=rng.choice([0, 90]), pivot=(rng.choice([0, 1]), 0), **some_wire(rng), **some_clock(rng))
    return rng.choice([None, None, motor, motor, motor, Spring(by=by), Hinge(turn=40)])


def some_piece(rng, name):
    place = {"id": name, "x": rng.uniform(2, 18), "y": rng.uniform(2, 18), "angle": rng.uniform(0, 360)}
    place["melts"] = rng.choice([None, None, None, 1.0])
    carried = {**place, "drive": some_drive(rng)}
    return rng.choice(
        [
            Laser(**carried, **some_wire(rng), **some_clock(rng), color=rng.choice([1, 127])),
            Door(**place, **some_wire(rng)),
            Switch(**carried, radius=1),
            Cell(**place, radius=1),
            Target(**carried, radius=1, needs=rng.choice([0, 1, 128])),
            Mirror(**carried, allow=4),
            Wall(**carried, width=2, height=1),
        ]
    )


def some_revision(rng, puzzle):
    pieces = list(puzzle.pieces)
    for _ in range(rng.randint(1, 3)):
        at = rng.randrange(len(pieces))
        unused = [name for name in NAMES if all(piece.id != name for piece in pieces)]
        edit = rng.choice(["add", "remove", "move", "swap", "rename"])
        if edit == "add" and unused:
            pieces.append(some_piece(rng, rng.choice(unused)))
        elif edit == "remove" and len(pieces) > 3:
            pieces[at] = pieces[-1]
            pieces.pop()
        elif edit == "rename" and unused:
            pieces[at] = replace(pieces[at], id=rng.choice(unused))
        elif edit == "swap":
            pieces[at] = some_piece(rng, pieces[at].id)
        else:
            pieces[at] = replace(pieces[at], x=rng.uniform(2, 18))
    changed = {at: piece for at, piece in enumerate(pieces) if puzzle.pieces[at : at + 1] != (piece,)}
    return Revision(puzzle, puzzle.with_pieces(changed, len(pieces)), tuple(changed))


def all_about(game):
    machinery = game.machinery
    return {
        "poses": game.board.poses,
        "light": sorted(game.lighting.tree.table[["x0", "y0", "x1", "y1", "colors", "hit"]].tolist()),
        "targets": {at: (target.gets, target.satisfied, target.lights) for at, target in game.targets.items()},
        "sensors": {at: sensor.power for at, sensor in machinery.sensors.items()},
        "heats": machinery.heats.keys(),
        "states": machinery.states,
        "controlled": machinery.controlled,
        "wired": machinery.wired,
        "satisfied": game.satisfied,
        "settled": game.settled,
    }


@pytest.mark.parametrize("seed", range(12))
def test_a_revised_game_is_the_game_that_the_revised_puzzle_starts_as(seed):
    rng = random.Random(seed)
    game = Game(Puzzle(format=1, width=20, height=20, pieces=tuple(some_piece(rng, name) for name in NAMES[:16])))
    for _ in range(20):
        if rng.random() < 0.3:
            dragged = rng.randrange(len(game.puzzle.pieces))
            game.board.put(dragged, game.board.poses[dragged]._replace(y=rng.uniform(2, 18)))
            game.advance(0)
        revision = some_revision(rng, game.puzzle)
        game.revise(revision)
        fresh = Game(replace(revision.after))
        assert all_about(game) == all_about(fresh)
    assert game.start == fresh.start
    game.advance(20)
    fresh.advance(20)
    assert all_about(game) == all_about(fresh)


def test_moving_a_switch_leaves_all_other_mechanisms_and_targets_alone():
    game = game_of("""<switch id="s" x="2" y="2"/><repeat count="5" x="6" y="2" step="0,3">
        <door x="0" y="0" wire="s" invert="true"/><target x="4" y="0"/><cell x="6" y="0"/>
        <mirror x="16" y="0"><motor by="2,0" delay="-1"/></mirror></repeat>""")
    before = {*game.machinery.mechanisms, *game.targets.values()}
    switch = game.machinery.sensors[0]
    game.board.on_moved.append(moved := Mock())
    after = game.puzzle.with_pieces({0: replace(switch.sensor, y=3)}, len(game.puzzle.pieces))
    game.revise(Revision(game.puzzle, after, (0,)))
    assert before - {*game.machinery.mechanisms, *game.targets.values()} == {switch}
    assert moved.call_count == 0
