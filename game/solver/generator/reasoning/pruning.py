"""Taking clues away until each that is left is needed."""

from collections.abc import Iterator

from game.rules.time.metering import Allowance, Meter, Stopped, stop_if_spent
from game.solver.generator.dice import Dice
from game.solver.generator.kernels.graph import EMPTY
from game.solver.generator.reasoning.clues import Clue, Role
from game.solver.generator.reasoning.deduction import Deducer, Network, Options, each_option, supposing

# The earlier a clue is tried, the likelier it goes. Each role's turn comes at such a time, plus up to 1.
_KEEPING_LIT_CLUES = {Role.WALL: 0, Role.DARK: 0, Role.CLEAR: 0.35, Role.END: 2}
_KEEPING_UNLIT_CLUES = {Role.WALL: 0.6, Role.DARK: 0.5, Role.CLEAR: 0, Role.END: 2}


def prune(network: Network, clues: list[Clue], work: int, dice: Dice, meter: Meter) -> dict[Clue, Options] | None:
    """The clues that leave one way, each with a rival: another arrangement that would win without it.

    None if even all of them leave two ways, or if one question takes more than `work`, since a player would then be
    left to blind trial.
    """
    turn_of = _KEEPING_UNLIT_CLUES if dice.chance(0.25) else _KEEPING_LIT_CLUES
    kept = sorted(clues, key=lambda clue: turn_of[clue.role] + dice.fraction())
    rivals: dict[Clue, Options] = {}
    try:
        if _rival(Deducer(network, kept, Allowance(work, meter))):
            return None
        while untried := [clue for clue in kept if clue not in rivals]:
            clue = untried[0]
            others = [other for other in kept if other is not clue]
            if rival := _rival(Deducer(network, others, Allowance(work, meter))):
                rivals[clue] = rival
                continue
            kept = others
            if clue.role is Role.WALL:  # it may have stopped a rival's light
                rivals = {each: rival for each, rival in rivals.items() if _wins(network, kept, each, rival, meter)}
    except Stopped:
        stop_if_spent(meter)
        return None
    return rivals


def _wins(network: Network, clues: list[Clue], without: Clue, arrangement: Options, meter: Meter) -> bool:
    deducer = Deducer(network, (clue for clue in clues if clue is not without), meter)
    return deducer.narrow(arrangement.copy()) is not None


def _rival(deducer: Deducer) -> Options | None:
    ways = _ways(deducer, deducer.network.start.copy())
    return next((way for way in ways if way != deducer.network.answer), None)


def _ways(deducer: Deducer, options: Options) -> Iterator[Options]:
    """Those most like the answer come first, since rivals mostly are."""
    open_sockets = deducer.narrow(options)
    if open_sockets is None:
        return
    if not open_sockets:
        yield [each if each.bit_count() == 1 else EMPTY for each in options]
        return
    socket = min(open_sockets, key=lambda socket: options[socket].bit_count())
    for option in sorted(each_option(options[socket]), key=lambda option: option != deducer.network.answer[socket]):
        yield from _ways(deducer, supposing(options, socket, option))
