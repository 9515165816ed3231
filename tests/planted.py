"""Rooms with a planted answer, for measuring the solver."""

import math
import random
from dataclasses import replace

from game.optics.fate import Fate
from game.optics.needs import DARK
from game.puzzle.model.areas import Pit, Zone
from game.puzzle.model.piece import Allow
from game.puzzle.model.puzzle import Puzzle
from game.puzzle.pieces.glass import Ball, Prism
from game.puzzle.pieces.lasers import Laser
from game.puzzle.pieces.plates import CurvedMirror, Filter, Mirror, Splitter
from game.puzzle.pieces.targets import Target
from game.puzzle.pieces.walls import Wall
from game.rules.game import Game
from game.rules.moves.ordering import order_moves
from game.rules.replay import replay
from game.rules.time.simulator import Simulator

FREEDOMS = ("turn", "turn", "range", "rail", "rail turn", "zone", "zone turn", "free", "free turn", "tray", "turn size")


def planted_room(seed, count, chain=False):
    """`count` movable pieces, each on the light's path. A chain has only turning mirrors and one prism."""
    rng = random.Random(seed)
    while not (puzzle := _attempt(rng, count, chain)):
        pass
    return replace(puzzle, id=f"planted-{seed}")


def _game(pieces, areas=()):
    return Game(Puzzle(format=1, pieces=tuple(pieces), areas=tuple(areas)))


def _fits(pieces, piece):
    return not _game([*pieces, piece]).referee.pose_objection(len(pieces), piece.start)


def _loose_ends(pieces):
    nodes = _game(pieces).lighting.tree.nodes
    return [node for node in nodes if node.fate == Fate.EDGE and math.dist(node.start, node.end) > 5]


def _along(rng, node):
    share = rng.uniform(0.35, 0.9)
    return {axis: start + (end - start) * share for axis, start, end in zip("xy", node.start, node.end, strict=True)}


def _undisturbed(before, after):
    """Every piece that was lit is still lit by as many rays."""
    old, new = ([node.hit for node in _game(pieces).lighting.tree.nodes] for pieces in (before, after))
    return all(new.count(hit) >= old.count(hit) for hit in set(old) - {None})


def _add(rng, pieces, make):
    for _ in range(40):
        if not (ends := _loose_ends(pieces)):
            return False
        piece = make(rng.choice(ends))
        if _fits(pieces, piece) and _undisturbed(pieces, [*pieces, piece]):
            pieces.append(piece)
            return True
    return False


def _attempt(rng, count, chain):
    colors = [127] if chain else [rng.choice([127, 8, 1, 33]) for _ in range(rng.choice([1, 1, 2, 3]))]
    pieces = [
        Laser(
            id=f"l{at}", x=rng.uniform(3, 29), y=2 + 5 * at + rng.uniform(0, 3), angle=rng.uniform(0, 360), color=color
        )
        for at, color in enumerate(colors)
    ]
    shapes = [
        *[(Mirror, {"length": 2})] * 7,
        *[(Splitter, {"length": 2})] * 2,
        (Prism, {"side": 2.4}),
        (CurvedMirror, {"radius": 6, "span": 22}),
        (rng.choice([(Ball, {"radius": 1.2}), (Filter, {"length": 2, "passes": 9})])),
    ]
    kinds = [shapes[0]] * (count - 1) + [shapes[9]] if chain else rng.choices(shapes, k=count)
    for at, (kind, shape) in enumerate(kinds):

        def optic(node, at=at, kind=kind, shape=shape):
            spot = {axis: value + rng.uniform(-0.3, 0.3) for axis, value in _along(rng, node).items()}
            return kind(id=f"p{at}", angle=rng.uniform(0, 360), **shape, **spot)

        if not _add(rng, pieces, optic):
            return None
    radius = 0.3 if chain else 0.5
    for at in range(1 if chain else 3):
        _add(rng, pieces, lambda node, at=at: Target(id=f"t{at}", radius=radius, **_along(rng, node)))
    for at in range(rng.randint(8, 20)):
        place = {"id": f"w{at}", "x": rng.uniform(2, 30), "y": rng.uniform(2, 16), "angle": rng.uniform(0, 180)}
        dark = not chain and rng.random() < 0.1
        piece = (
            Target(needs=DARK, **place)
            if dark
            else Wall(width=0.4, height=rng.uniform(1.6, 1.6 if chain else 4), **place)
        )
        if _fits(pieces, piece) and len(pieces) not in [n.hit for n in _game([*pieces, piece]).lighting.tree.nodes]:
            pieces.append(piece)
    for index, target in _game(pieces).targets.items():
        pieces[index] = replace(pieces[index], needs=target.gets)
    return _scramble(rng, pieces, chain)


def _scramble(rng, pieces, chain):
    answer = {index: piece.start for index, piece in enumerate(pieces) if piece.id[0] == "p"}
    areas = []
    pit = Pit(id="pit", x=rng.uniform(4, 28), y=rng.uniform(4, 14), width=4, height=3)
    if not chain and not any(_game(pieces, [pit]).referee.pose_objection(*item) for item in answer.items()):
        areas.append(pit)
    for index in answer:
        piece = pieces[index]
        words = "turn" if chain else rng.choice(FREEDOMS)
        limits = {"allow": 0}
        if "turn" in words or words in ("range", "tray"):
            limits["allow"] |= Allow.ROTATE
        if words.split()[0] in ("rail", "zone", "free", "tray"):
            limits["allow"] |= Allow.MOVE
        if "size" in words:
            limits |= {
                "allow": limits["allow"] | Allow.RESIZE,
                "min_size": piece.size / 4,
                "max_size": piece.size * 1.5,
            }
        if words == "range":
            limits |= {"min_angle": piece.angle - rng.uniform(5, 60), "max_angle": piece.angle + rng.uniform(5, 60)}
        if "rail" in words:
            turn = rng.uniform(0, math.tau)
            x, y = math.cos(turn), math.sin(turn)
            limits["rail"] = tuple(
                (piece.x + x * by, piece.y + y * by) for by in (-rng.uniform(1, 5), rng.uniform(1, 5))
            )
        if "zone" in words:
            areas.append(
                Zone(id=f"z{index}", x=piece.x + rng.uniform(-2, 2), y=piece.y + rng.uniform(-1, 1), width=8, height=6)
            )
            limits["zone"] = areas[-1].id
        pieces[index] = piece = replace(piece, **limits)
        referee = _game(pieces, areas).referee
        for _ in range(200):
            pose = piece.start
            if piece.allow & Allow.MOVE:
                x, y = piece.rail_point(rng.uniform(0, 10)) if piece.rail else (rng.uniform(0, 32), rng.uniform(0, 18))
                pose = pose._replace(x=x, y=y)
            if piece.allow & Allow.ROTATE:
                pose = pose._replace(angle=rng.uniform(0, 360))
            if not referee.pose_objection(index, pose):
                pieces[index] = replace(piece, x=pose.x, y=pose.y, angle=pose.angle)
                break
        if "size" in words:
            pieces[index] = replace(pieces[index], **{piece.sized_by: piece.min_size})
        if words == "tray":
            pieces[index] = replace(pieces[index], x=0, y=0, in_tray=True)
    game = _game(pieces, areas)
    if game.satisfied or not any(target.needs for target in game.targets.values()):
        return None
    moves = order_moves(Simulator(game.puzzle), game.start, answer)
    return moves and not replay(game, moves) and game.solved and replace(game.puzzle, solution=tuple(moves))
