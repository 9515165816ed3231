"""This checkout's speed beside another's. It needs no display, but CPU times of child processes need Unix.

    python tests/benchmarks/side_by_side/run.py OTHER_CHECKOUT [tracer] [move] [pieces] [rooms] [solve] [analyze]

The two take turns, and the best round of each counts. Both must have compiled their kernels, as `solve` does.
"""

import argparse
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path

from large_inputs import ROOM_SHAPES, room_text, write_campaign_rooms, write_small_rooms

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[2]
BENCH_ROOMS = ROOT / "tests" / "cases" / "bench"
PIECES = 10_000
ROOMS = 5000
FEW = 25  # pieces or rooms, for the time that any start takes
SIZE = ("--size", "1920x1080")


class Checkout:
    def __init__(self, folder, scratch):
        self.folder = folder
        self._home = Path(tempfile.mkdtemp(dir=scratch))

    def forget_saves(self):
        shutil.rmtree(self._home, ignore_errors=True)

    def python(self, *words, statuses=(0,)):
        """What it prints."""
        environment = os.environ | {"BEAMWRIGHT_HOME": str(self._home)}
        # Without bytecode, every start would also compile the source, which no user's does.
        environment.pop("PYTHONDONTWRITEBYTECODE", None)
        done = subprocess.run([sys.executable, *words], cwd=self.folder, env=environment, capture_output=True)
        assert done.returncode in statuses, (done.stdout + done.stderr).decode()
        return done.stdout

    def reports(self, *words):
        """A check that fails has still taken its time."""
        return json.loads(self.python("main.py", *words, "--json", statuses=(0, 1)))["puzzles"]

    def seconds_to_render(self, room):
        before = children_cpu()
        self.python("main.py", "render", room, "-o", room.with_suffix(".png"))
        return children_cpu() - before

    def seconds_until(self, screen, command, path, with_saves=False):
        if not with_saves:
            self.forget_saves()
        return float(self.python(HERE / "until_shown.py", screen, command, path, *SIZE))


def children_cpu():
    times = os.times()
    return times.children_user + times.children_system


def show(what, theirs, ours, unit, more=""):
    print(f"{what:<46}{theirs:>10.4g}{ours:>10.4g} {unit:<3}{theirs / ours:>6.1f} times as fast{more}", flush=True)


class Comparison:
    def __init__(self, other, scratch, options):
        self._other = Checkout(other, scratch)
        self._own = Checkout(ROOT, scratch)
        self._scratch = scratch
        self._options = options
        self._puzzles = sorted((other / "puzzles").glob("*/*.xml"))

    def tracer(self):
        for room in sorted(BENCH_ROOMS.glob("*.xml")):
            show(f"a trace of {room.stem}", *self._best(partial(_bench_figure, room, "trace_ms")), "ms")

    def move(self):
        show("a move in hall", *self._best(partial(_bench_figure, BENCH_ROOMS / "hall.xml", "move_ms")), "ms")

    def pieces(self):
        ways = {
            "play": lambda path, checkout: checkout.seconds_until("Play", "play", path),
            "edit": lambda path, checkout: checkout.seconds_until("Editor", "edit", path),
            "render": lambda path, checkout: checkout.seconds_to_render(path),
        }
        small = self._scratch / "small.xml"
        small.write_text(room_text("optics", FEW, self._options.seed), encoding="utf-8")
        starts = {name: self._best(partial(way, small)) for name, way in ways.items()}
        for shape in ROOM_SHAPES:
            large = self._scratch / f"{shape}.xml"
            large.write_text(room_text(shape, PIECES, self._options.seed), encoding="utf-8")
            for name, way in ways.items():
                _show_beyond(f"{name} {PIECES:,} pieces: {shape}", self._best(partial(way, large)), starts[name])

    def rooms(self):
        def to_the_map(pack, checkout, with_saves=False):
            return checkout.seconds_until("WorldMap", "play", pack, with_saves)

        def zipped_to_the_map(pack, checkout, with_saves=False):
            """Release 0.1 reads no zip, so the other checkout always gets the folder."""
            return to_the_map(pack.with_suffix(".zip") if checkout is self._own else pack, checkout, with_saves)

        few = self._scratch / "few"
        write_small_rooms(few, FEW)
        write_small_rooms(self._scratch / "small", ROOMS)
        write_campaign_rooms(self._scratch / "campaign", ROOMS, self._puzzles)
        packs = [self._scratch / "small", self._scratch / "campaign"]
        for pack in (few, *packs):
            shutil.make_archive(str(pack), "zip", pack)
        for form, way in (("folder", to_the_map), ("zip", zipped_to_the_map)):
            start = self._best(partial(way, few))
            for pack in packs:
                what = f"{ROOMS:,} {pack.name} rooms, {form}"
                _show_beyond(f"{what}, first time", self._best(partial(way, pack)), start)
                _show_beyond(f"{what}, with saves", self._best(partial(way, pack, with_saves=True)), start)

    def solve(self):
        self._check_puzzles("solve")

    def analyze(self):
        self._check_puzzles("analyze")

    def _check_puzzles(self, command):
        """Once only, since it takes long."""
        puzzles = self._puzzles[:: self._options.every]
        cpu = []
        wall = []
        passed = []
        for checkout in (self._other, self._own):
            cpu_before = children_cpu()
            began = time.perf_counter()
            reports = checkout.reports(command, *puzzles)
            wall.append(time.perf_counter() - began)
            cpu.append(children_cpu() - cpu_before)
            passed.append(sum(report["ok"] for report in reports))
        show(f"{command} {len(puzzles)} puzzles, wall clock", *wall, "s", "; {} and {} pass".format(*passed))
        show(f"{command} {len(puzzles)} puzzles, CPU", *cpu, "s")

    def _best(self, measure):
        """The other's figure, and our own."""
        rounds = [(measure(self._other), measure(self._own)) for _ in range(self._options.rounds)]
        return [min(figures) for figures in zip(*rounds, strict=True)]


def _bench_figure(room, name, checkout):
    (report,) = checkout.reports("bench", room)
    return report[name]


def _show_beyond(what, seconds, start):
    """The time beyond that of the same command on a small input, and then the whole."""
    beyond = [max(whole - least, 0.01) for whole, least in zip(seconds, start, strict=True)]
    show(what, *beyond, "s", "; with start-up {:.2f} and {:.2f} s".format(*seconds))


ROWS = ("tracer", "move", "pieces", "rooms", "solve", "analyze")

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("other", type=Path)
    parser.add_argument("rows", nargs="*", metavar="ROW")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--seed", type=int, default=0, help="of the large rooms")
    parser.add_argument("--every", type=int, default=1, metavar="N", help="solve and analyze only every Nth puzzle")
    options = parser.parse_args()
    if not set(options.rows) <= set(ROWS):
        parser.error(f"the rows are {', '.join(ROWS)}")
    print(f"{'':<46}{'other':>10}{'this':>10}")
    with tempfile.TemporaryDirectory() as folder:
        comparison = Comparison(options.other.resolve(), Path(folder), options)
        for row in options.rows or ROWS:
            getattr(comparison, row)()
