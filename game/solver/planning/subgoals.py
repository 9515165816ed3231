"""What is worth trying next in a room with machinery: which receivers to light, with the doors standing how."""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations, islice
from typing import NamedTuple

from game.geometry.pose import Pose
from game.optics.needs import ANY
from game.puzzle.model.piece import Allow
from game.puzzle.pieces.sensors import Switch
from game.rules.game import Game
from game.rules.history import Moment
from game.rules.time.clock import ticks_in
from game.solver.search.search_problem import Want, sensitivities, winning_light

_MOST_SUPPOSITIONS = 24
_MOST_PHASES = 8


class Wish(NamedTuple):
    supposed: Moment
    wants: dict[int, Want]
    receiver: int | None  # what this stage sets off; None if it is to win
    doubt: int  # how much less effort it deserves than the plainest wish


def wishes_at(game: Game, moment: Moment) -> Iterator[Wish]:
    machinery, sees = game.machinery, sensitivities(game)
    game.restore(moment)
    unset = [at for at, sensor in machinery.sensors.items() if not sensor.on]
    unset += [at for at, heat in machinery.heats.items() if heat.level < 1 and at not in machinery.sensors]
    lasting = [at for at in unset if at not in machinery.sensors or machinery.sensors[at].remembers]
    for supposed, held, doubt in list(_suppositions(game, moment)):
        for receiver in (None, *(at for at in unset if not held.get(at))):
            wants = {at: sees[at]._replace(needs=ANY * on) for at, on in held.items()}
            wants |= winning_light(game) if receiver is None else {receiver: sees[receiver]._replace(needs=ANY)}
            extra = doubt + (receiver is not None and receiver not in lasting)
            # Setting off something else may be a trap, or may be unavoidable, so both are tried.
            spared = {at: sees[at] for at in lasting if at not in wants}
            yield Wish(supposed, spared | wants, receiver, extra)
            if spared:
                yield Wish(supposed, wants, receiver, extra + 1)


def _suppositions(game: Game, moment: Moment) -> Iterator[tuple[Moment, dict[int, bool], int]]:
    """Ways for the machinery to stand, each with the sensors that must be lit or dark to keep it so."""
    sensors = game.machinery.sensors
    plain = [at for at, state in sensors.items() if isinstance(state.sensor, Switch) and not state.remembers]
    # A cell that drains can be kept on like a switch, as well as charged and left.
    holdable = plain + [at for at, state in sensors.items() if getattr(state.sensor, "drain", None)]
    subsets = (set(each) for count in range(len(holdable) + 1) for each in combinations(holdable, count))
    seen = []
    for lit in {frozenset(each): None for each in (*islice(subsets, _MOST_SUPPOSITIONS), holdable)}:
        held = {at: at in lit for at in holdable if at in plain or at in lit}
        for lifted in (False, True) if game.machinery.movers else (False,):
            for supposed in _phases(game, moment, held, lifted):
                if (supposed.poses, held) not in seen:
                    seen.append((supposed.poses, held))
                    yield supposed, held, int(lifted)
    if plain and any(state.on for at, state in _restored(game, moment).machinery.sensors.items() if at in plain):
        # A slow door stays open for a while after its switch goes dark.
        yield moment, {}, 2


def _restored(game: Game, moment: Moment) -> Game:
    game.history.restore(moment)
    return game


def _phases(game: Game, moment: Moment, held: dict[int, bool], lifted: bool) -> list[Moment]:
    """Where the movers come to rest, or linger longest if they never do. `lifted` pieces are not in their way."""
    machinery, board = _restored(game, moment).machinery, game.board
    for at, on in held.items():
        machinery.sensors[at].on = on
    aside = [at for at in game.puzzle.movable if lifted and game.puzzle.pieces[at].allow & Allow.MOVE]
    for at in aside:
        board.put(at, board.poses[at]._replace(placed=False))
    lingering: Counter[tuple[Pose, ...]] = Counter()
    for _ in range(ticks_in(game.puzzle.patience)):
        moving = sum(mover.tick() for mover in machinery.movers)
        poses = tuple(board.poses[at] for at in machinery.controlled)
        if not moving:
            lingering = Counter([poses])
            break
        lingering[poses] += 1
    ranked = [poses for poses, _ in lingering.most_common()]
    half = _MOST_PHASES // 2
    chosen = ranked[:half] + ranked[half :: max(len(ranked) // half, 1)]
    kept = {at: moment.poses[at] for at in aside}
    return [
        Moment(moment.poses | dict(zip(machinery.controlled, poses, strict=True)) | kept, moment.states)
        for poses in chosen
    ]
