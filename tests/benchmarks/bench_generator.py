import time
from collections import Counter

import numpy as np
from timing import show

from game.rules.time.simulator import Simulator
from game.solver.budget import Budget
from game.solver.depth.planless import measure_planless
from game.solver.generator.generator import generate
from game.solver.generator.levels import LEVELS
from game.solver.generator.warming import warm_up_generator

# Seeds that the generator was not developed on.
SEEDS = range(7000, 7040)
PLANLESS_LIMIT = 0.02


def run(_):
    warm_up_generator()
    for level in LEVELS:
        times = []
        made = []
        for seed in SEEDS:
            start = time.process_time()
            made.append(generate(seed, level, Budget()))
            times.append(time.process_time() - start)
        median, most, slowest = np.percentile(times, [50, 95, 100], method="lower")
        show(
            f"{level}: {len(made)} seeds",
            f"median {median:.2f} s, 19 in 20 {most:.2f} s, slowest {slowest:.2f} s of CPU",
        )
        show(
            "  motifs",
            ", ".join(f"{motif.value} {count}" for motif, count in Counter(each.motif for each in made).items()),
        )
        sizes = Counter(len(each.puzzle.movable) for each in made)
        show("  pieces", ", ".join(f"{size} in {count}" for size, count in sorted(sizes.items())))
        shares = [measure_planless(Simulator(each.puzzle)).share for each in made]
        over = sum(share > PLANLESS_LIMIT for share in shares)
        show(
            "  planless wins",
            f"mean {np.mean(shares):.1%}, most {max(shares):.0%}, over {PLANLESS_LIMIT:.0%} in {over}",
        )
