"""How much reasoning a room takes."""

from typing import NamedTuple

from game.rules.time.metering import Meter
from game.solver.generator.kernels.graph import EMPTY
from game.solver.generator.reasoning.clues import Clue, Role
from game.solver.generator.reasoning.deduction import Deducer, Network, Options, each_option, supposing


class Grade(NamedTuple):
    """Between plain steps, a player must now and then suppose each setting of one socket, and see which fail."""

    suppositions: int  # how often
    deep: int  # how many of those times a setting fails only by a second supposition within the first


def grade(deducer: Deducer, most_deep: int) -> Grade | None:
    """None if it takes more deep suppositions than that, or deeper ones."""
    options = deducer.network.start.copy()
    suppositions = 0
    deep = 0
    while open_sockets := deducer.narrow(options):
        suppositions += 1
        if not _strike_out(deducer, options, open_sockets, depth=1):
            deep += 1
            if deep > most_deep or not _strike_out(deducer, options, open_sockets, depth=2):
                return None
    return Grade(suppositions, deep)


def _strike_out(deducer: Deducer, options: Options, open_sockets: list[int], depth: int) -> bool:
    """Narrow the socket that supposing leaves with the fewest options, and say whether any could be narrowed."""
    narrowed = {}
    for socket in sorted(open_sockets, key=lambda socket: options[socket].bit_count()):
        wrong = each_option(options[socket] & ~deducer.network.answer[socket])
        failing = sum(option for option in wrong if _fails(deducer, supposing(options, socket, option), depth))
        if failing:
            narrowed[socket] = options[socket] & ~failing
            if narrowed[socket].bit_count() == 1:
                break
    if narrowed:
        best = min(narrowed, key=lambda socket: narrowed[socket].bit_count())
        options[best] = narrowed[best]
    return bool(narrowed)


def _fails(deducer: Deducer, options: Options, depth: int) -> bool:
    open_sockets = deducer.narrow(options)
    if open_sockets is None:
        return True
    return depth > 1 and any(
        all(_fails(deducer, supposing(options, socket, option), depth - 1) for option in each_option(options[socket]))
        for socket in open_sockets
    )


def foothold(network: Network, clues: list[Clue], meter: Meter) -> Clue | None:
    """The target that tells the most from the start, if any shows by itself that some socket must be filled."""
    walls = [clue for clue in clues if clue.role is Role.WALL]

    def sockets_filled_by(clue: Clue) -> int:
        options = network.start.copy()
        Deducer(network, [clue, *walls], meter).narrow(options)
        return sum(bool(before & ~after & EMPTY) for before, after in zip(network.start, options, strict=True))

    best = max((clue for clue in clues if clue.needs), key=sockets_filled_by)
    return best if sockets_filled_by(best) else None
