import json
import os
import random
import time

import numpy as np
from helpers import CASES
from socket_rooms import planted_board, with_a_spare_less
from timing import command, show

from game.puzzle.xml.reader import load
from game.rules.time.simulator import Simulator, with_poses
from game.solver.budget import Budget
from game.solver.hints.hints import HINT_WORK, find_hint
from game.solver.proof.prover import Prover
from game.solver.proof.warming import warm_up_prover

BOARDS = CASES / "boards"
# Seeds that the prover was not developed on.
FIRST_SEED = 5000
MOST_WAYS = 100


def cpu_seconds(work, *arguments):
    start = time.process_time()
    result = work(*arguments)
    return time.process_time() - start, result


def summary(times):
    return f"median {np.median(times):.2f} s, slowest {max(times):.2f} s of CPU"


def count(puzzle):
    return Prover(Simulator(puzzle)).ways(Budget(), MOST_WAYS)


def children_cpu():
    times = os.times()
    return times.children_user + times.children_system


def run(_):
    warm_up_prover()
    rng = random.Random(0)
    hint_times = []
    for name, answer in json.loads((BOARDS / "answers.json").read_text()).items():
        path = BOARDS / f"{name}.xml"
        puzzle = load(path)
        seconds, found = cpu_seconds(count, puzzle)
        before = children_cpu()
        _, (entry,) = command("solve", "--count", "--json", path, status=0 if answer["ways"] else 1)
        assert (entry["ways"], entry["fewest"]) == (answer["ways"], answer["fewest"])
        show(f"{name}: {answer['ways']} ways", f"{seconds:.2f} s of CPU; the command {children_cpu() - before:.2f} s")
        for way in found.ways[:3]:
            some = {index: way.poses[index] for index in rng.sample(sorted(way.lit), rng.randrange(3))}
            moment = with_poses(Simulator(puzzle).start, some)
            hint_times.append(cpu_seconds(find_hint, puzzle, moment, Budget(HINT_WORK))[0])
    show("a hint with up to two pieces set", summary(hint_times))

    times = []
    for seed in range(FIRST_SEED, FIRST_SEED + 12):
        puzzle = planted_board(seed, 12)
        seconds, found = cpu_seconds(count, puzzle)
        while not found.exact:
            puzzle = with_a_spare_less(puzzle)
            seconds, found = cpu_seconds(count, puzzle)
        times.append(seconds)
    show(f"planted boards of 24 sockets, with under {MOST_WAYS} ways", summary(times))
