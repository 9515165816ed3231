"""Seeded rooms of sockets and steps."""

import math
import random
from dataclasses import replace

from helpers import room

from game.optics.colors import names_of
from game.puzzle.errors import PuzzleError
from game.rules.game import Game
from game.rules.moves.choices import choices_of
from game.rules.time.simulator import Simulator, with_poses

_TURNING = 'allow="rotate" angle-step='
SPARES = (
    f'mirror length="1.4" angle="45" {_TURNING}"90"',
    f'mirror length="1.4" angle="45" {_TURNING}"90"',
    f'mirror length="3.2" angle="45" {_TURNING}"90"',  # it reaches the next socket's piece, and shades that socket
    f'mirror length="2" angle="22.5" {_TURNING}"45" min-angle="0" max-angle="120"',
    f'mirror length="1.4" angle="45" one-sided="true" {_TURNING}"90"',
    'mirror length="1" angle="135" allow="resize" size-step="5" max-size="6"',
    f'splitter length="1.4" angle="45" {_TURNING}"90"',
    f'splitter length="1.4" angle="45" {_TURNING}"90"',
    f'splitter length="1.4" angle="45" reflects="red" {_TURNING}"90"',
    'filter length="1.2" angle="45" passes="red green"',
    'intensifier length="1.2" angle="45"',
    f'curved-mirror radius="3" span="30" angle="45" {_TURNING}"90"',
    f'prism side="1.5" angle="10" {_TURNING}"60"',
    f'prism points="-0.7,-0.7 0.7,-0.7 -0.7,0.7" dispersion="0" {_TURNING}"180"',
    'prism points="-1,-1 1,-1 1,1 -1,1" index="1.3"',  # it touches the like on the next socket
    'prism points="-1,-1 1,-1 1,1 -1,1" index="1.8"',
    'ball radius="0.8"',
    'lens length="1.6" radius="2" angle="70"',
    'wall width="2" height="2"',
    'target radius="0.5" needs="red"',
    'target radius="0.5" clear="true"',
    'target radius="0.5" needs="dark"',
    f'laser color="green" {_TURNING}"180"',
    'black-hole radius="0.2" reach="2.5"',
    'ring radius="0.5"',
)
_FIXTURES = (
    'mirror length="1.4" angle="45"',
    'mirror length="1.4" angle="135"',
    'splitter length="1.4" angle="45"',
    'splitter length="1.4" angle="135"',
    'prism side="1.5" angle="25"',
    'prism points="-1,-1 1,-1 1,1 -1,1"',
    'wall width="2" height="2"',
    'black-hole radius="0.2" reach="2.2"',
    'ring radius="0.5"',
)
_SMALL_ROOM = 'width="16" height="16" ring="terminal" terminal="2,6"'
_MOST_ARRANGEMENTS = 500


def small_room(seed, spares=SPARES):
    """A few sockets and pieces of any kind. Its targets ask for the light of one arrangement, or a little more."""
    rng = random.Random(seed)
    while True:
        try:
            bare = _small_layout(rng, spares)
            puzzle = room(bare, _SMALL_ROOM)
            counts = [choices_of(puzzle, puzzle.pieces[index]).pose_count + 1 for index in puzzle.movable]
            if math.prod(counts) <= _MOST_ARRANGEMENTS:
                return room(bare + _small_targets(rng, bare), _SMALL_ROOM)
        except PuzzleError:  # such as glass in glass
            continue


def _small_layout(rng, spares):
    row = rng.choice([6, 8])
    cells = [(x, y) for x in (6, 8, 10) for y in (6, 8, 10)]
    cells.sort(key=lambda cell: rng.random() - 0.4 * (cell[1] == row))
    socket_count = rng.randint(3, 5)
    sockets = cells[:socket_count]
    others = cells[socket_count:]
    color = rng.choice(["red", "red green", "red blue", "white"])
    parts = [
        f'<sockets id="all" points="{_points(sockets)}"/><sockets id="some" points="{_points(sockets[:2])}"/>',
        f'<laser x="4" y="{row + rng.choice([0, 0, 0, 0.2, 1])}" angle="{rng.choice([0, 0, 0, 8])}" color="{color}"/>',
    ]
    kinds = rng.choices(spares, k=3)
    for at in range(rng.randint(2, 4)):
        kind = rng.choice(kinds)
        manner = rng.random()
        if manner < 0.15 and "allow" in kind and others:
            parts.append('<{} x="{}" y="{}"/>'.format(kind, *others.pop(0)))
        elif manner < 0.4 and at < socket_count:
            kind = kind.replace('allow="', 'allow="move ') if "allow" in kind else f'{kind} allow="move"'
            parts.append('<{} x="{}" y="{}" sockets="all"/>'.format(kind, *sockets[at]))
        else:
            parts.append(f'<tray><{kind} sockets="{rng.choice(["all", "all", "all", "some"])}"/></tray>')
    parts += ['<{} x="{}" y="{}"/>'.format(rng.choice(_FIXTURES), *cell) for cell in others if rng.random() < 0.35]
    return "".join(parts)


def _small_targets(rng, bare):
    poses, nodes = max((_random_light(rng, bare) for _ in range(2)), key=lambda planted: len(planted[1]))
    places = []
    for node in rng.sample(nodes, len(nodes)):
        share = rng.uniform(0.3, 0.9)
        x, y = (start + share * (end - start) for start, end in zip(node.start, node.end, strict=True))
        if max(abs(x - 8), abs(y - 8)) > 3.5 and math.dist((x, y), (2, 6)) > 1 and len(places) < 2:
            places.append(f'x="{x:.3f}" y="{y:.3f}" radius="{rng.choice([0.3, 0.9])}" clear="{rng.random() < 0.3}"')
    places.append(f'x="{rng.choice([6, 8, 10])}" y="{rng.choice([3, 13])}"')
    game = Game(room(bare + "".join(f"<target {place}/>" for place in places), _SMALL_ROOM))
    for index, pose in poses.items():
        game.board.put(index, pose)
    game.advance(0)
    targets = []
    for place, state in zip(places, list(game.targets.values())[-len(places) :], strict=True):
        needs = " ".join(names_of(state.gets)) or "dark"
        least = state.faintest * rng.choice([0, 0, 1, 1, 1.5])
        targets.append(f'<target {place} needs="{"any" if rng.random() < 0.1 else needs}" min-intensity="{least}"/>')
    return "".join(targets)


def _random_light(rng, bare):
    game = Game(room(bare, _SMALL_ROOM))
    puzzle = game.puzzle
    for index in puzzle.movable:
        poses = list(choices_of(puzzle, puzzle.pieces[index]).poses())
        legal = [pose for pose in poses if not game.referee.pose_objection(index, pose)]
        game.board.put(index, rng.choice(legal or [puzzle.pieces[index].start]))
    game.advance(0)
    return {index: game.board.poses[index] for index in puzzle.movable}, game.lighting.tree.nodes


def _points(points):
    return " ".join(f"{x},{y}" for x, y in points)


def planted_board(seed, piece_count, splitters=1):
    """A grid of sockets with mirrors and splitters to spare. The targets are put where one arrangement has light."""
    rng = random.Random(seed)
    columns = sorted(rng.sample(range(4, 30, 2), 6 if piece_count > 8 else 4))
    rows = sorted(rng.sample(range(4, 18, 2), 4))
    sockets = [(x, y) for x in columns for y in rows]
    kinds = ['splitter reflects="red"', f'splitter reflects="{rng.choice(["green", "blue"])}"']
    kinds += ["splitter"] * splitters
    kinds += ["mirror"] * (piece_count - len(kinds))
    spares = "".join(
        f'<{kind} id="p{at}" length="1.4" angle="45" allow="rotate" angle-step="90" sockets="s"/>'
        for at, kind in enumerate(kinds)
    )
    bare = f"""
        <sockets id="s" points="{_points(sockets)}"/>
        <laser x="2" y="{rng.choice(rows)}" color="red green"/>
        <laser x="{rng.choice(columns)}" y="2" angle="90" color="blue"/>
        <tray>{spares}</tray>"""
    simulator = Simulator(room(bare, 'height="20"'))
    nodes = _planted_light(rng, simulator, sockets)
    rim = [(x, y) for x in columns for y in (2, 18)] + [(x, y) for x in (2, 30) for y in rows]
    lasers = [(piece.x, piece.y) for piece in simulator.puzzle.pieces if not piece.allow]
    targets = [_target(spot, nodes) for spot in rim if spot not in lasers and _light_at(spot, nodes)]
    between = [(x + 1, y) for x in columns[:-1] for y in rows] + [(x, y + 1) for x in columns for y in rows[:-1]]
    clear = [(x, y) for x, y in between if not {(x + 1, y), (x, y + 1)} & set(sockets)]
    clear = [(x + x % 2, y + y % 2) for x, y in clear]
    targets += [_target(spot, nodes, 'clear="true"') for spot in rng.sample(clear, min(len(clear), piece_count // 2))]
    return room(bare + "".join(targets), 'height="20"')


def with_a_spare_less(puzzle):
    last = puzzle.movable[-1]
    return replace(puzzle, pieces=puzzle.pieces[:last] + puzzle.pieces[last + 1 :])


def _planted_light(rng, simulator, sockets):
    """Of an arrangement in which light meets every piece."""
    puzzle = simulator.puzzle
    while True:
        poses = {}
        tree = simulator.light(simulator.start).tree
        for index in rng.sample(puzzle.movable, len(puzzle.movable)):
            taken = [pose[:2] for pose in poses.values()]
            lit = [spot for spot in sockets if spot not in taken and _light_at(spot, tree.nodes)]
            for x, y in rng.sample(lit, len(lit)):
                pose = puzzle.pieces[index].start._replace(x=x, y=y, angle=rng.choice([45, 135]), placed=True)
                tried = simulator.light(with_poses(simulator.start, poses | {index: pose})).tree
                if poses.keys() <= set(tried.pieces_met()):
                    poses[index] = pose
                    tree = tried
                    break
        if len(poses) == len(puzzle.movable):
            return tree.nodes


def _light_at(spot, nodes):
    colors = 0
    for node in nodes:
        if all(
            min(ends) - 0.01 <= at <= max(ends) + 0.01 for at, *ends in zip(spot, node.start, node.end, strict=True)
        ):
            colors |= node.colors
    return colors


def _target(spot, nodes, more=""):
    needs = " ".join(names_of(_light_at(spot, nodes))) or "dark"
    return f'<target x="{spot[0]}" y="{spot[1]}" radius="0.5" needs="{needs}" {more}/>'
