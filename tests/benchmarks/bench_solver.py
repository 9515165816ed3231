import random
import time
from functools import partial

import numpy as np
from helpers import CASES
from mazes import mixed_maze
from planted import planted_room
from timing import command, show, timed

from game.puzzle.packs.opening import open_pack
from game.puzzle.xml.reader import load
from game.rules.game import Game
from game.rules.replay import play_steps
from game.solver.budget import MILLION, Budget
from game.solver.hints.hints import HINT_WORK, LONGEST_SEARCH, find_hint
from game.solver.planning.planner import solve
from game.solver.warming import warm_up

# Seeds that the search was not developed on.
FIRST_SEED = 5000


def share_solved(puzzles, seconds):
    runs = [
        timed(lambda puzzle=puzzle: solve(puzzle, Budget(deadline=time.monotonic() + seconds))) for puzzle in puzzles
    ]
    times = [taken for taken, steps in runs if steps is not None]
    return (
        f"{len(times)} of {len(runs)} within {seconds} s; median {np.median(times):.2f} s, slowest {max(times):.2f} s"
    )


def share_threaded(puzzles):
    runs = [(solve(puzzle, budget := Budget(10 * MILLION)), budget.spent) for puzzle in puzzles]
    spent = [work / MILLION for steps, work in runs if steps is not None]
    return f"{len(spent)} of {len(runs)} within 10 million rays; median {np.median(spent):.1f} million"


def run(_):
    warm_up()
    show("tests/cases/chains", share_solved(map(load, [room.path for room in open_pack(CASES / "chains").rooms]), 2))
    show(
        "planted chains of six mirrors and a prism",
        share_solved((planted_room(FIRST_SEED + n, 7, True) for n in range(100)), 2),
    )
    show(
        "planted rooms of 3 to 8 pieces", share_solved((planted_room(FIRST_SEED + n, 3 + n % 6) for n in range(300)), 5)
    )
    show("planted mazes of 4 to 12 mirrors", share_threaded(mixed_maze(FIRST_SEED + n) for n in range(200)))

    rng = random.Random(0)
    times = []
    restarts = 0
    for puzzle in map(load, [room.path for room in open_pack(None).rooms]):
        game = Game(puzzle)
        play_steps(game, puzzle.solution[: rng.randrange(len(puzzle.solution))])
        budget = Budget(HINT_WORK, time.monotonic() + LONGEST_SEARCH)
        seconds, hint = timed(partial(find_hint, puzzle, game.snapshot(), budget))
        times.append(seconds)
        restarts += hint.restart
    show(
        "a hint part-way through each puzzle",
        f"median {np.median(times):.2f} s, slowest {max(times):.2f} s; {restarts} say restart",
    )
    for name in ("verify", "solve", "analyze"):
        show(f"{name}, on the whole campaign", f"{command(name)[0]:.1f} s")
