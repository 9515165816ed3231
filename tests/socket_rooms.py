"""Seeded rooms of sockets and steps."""

import random
from dataclasses import replace

from helpers import room

from game.optics.colors import names_of
from game.rules.time.simulator import Simulator, with_poses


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
        <sockets id="s" points="{" ".join(f"{x},{y}" for x, y in sockets)}"/>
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
        if all(min(ends) - 0.01 <= at <= max(ends) + 0.01 for at, *ends in zip(spot, node.start, node.end, strict=True)):
            colors |= node.colors
    return colors


def _target(spot, nodes, more=""):
    needs = " ".join(names_of(_light_at(spot, nodes))) or "dark"
    return f'<target x="{spot[0]}" y="{spot[1]}" radius="0.5" needs="{needs}" {more}/>'
