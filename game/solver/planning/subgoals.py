"""What is worth trying next in a room with machinery: which receivers to light, with the movers standing how."""

from collections import deque
from collections.abc import Iterator
from itertools import chain, combinations, islice
from typing import NamedTuple

from game.puzzle.model.piece import Allow
from game.rules.history import Moment
from game.rules.time.metering import charge
from game.rules.time.simulator import Simulator, with_poses
from game.solver.planning.focus import nearest_pieces
from game.solver.search.wants import Wants, dark, holding, lit, winning_light

_MOST_SETTINGS = 24
_MOST_LIFTED = 100

# What things cost, in rays.
_MAKING_A_SUBGOAL = 1_000
_MAKING_A_WANT = 20


class Subgoal(NamedTuple):
    supposed: Moment
    wants: Wants
    reactor: int | None  # what this stage sets off, or undoes; None if it is to win
    doubt: int  # how much less effort it deserves than the plainest subgoal


class _Setting(NamedTuple):
    """A way for the machinery to stand."""

    held: dict[int, bool]  # the sensors that light must keep on or off
    doubt: int = 0
    movers_follow: bool = True  # otherwise they are taken as they stand
    lifted: bool = False  # whether the player's pieces are out of the movers' way


class Subgoals:
    """The subgoals at one moment, plainest first. Each is made only when it is asked for."""

    def __init__(self, simulator: Simulator, moment: Moment) -> None:
        self._moment = moment
        self._reactions = {index: reaction for index, reaction in simulator.reactions.items() if reaction.has_effect}
        self._set_off = simulator.set_off(moment)
        self._settings = deque(self._list_settings(has_movers=bool(simulator.driven)))
        self._ready: Iterator[Subgoal] = iter(())
        self._supposed: set[tuple[object, ...]] = set()

    def take(self, simulator: Simulator) -> Subgoal | None:
        """None once there are no more. If the meter stops it, it may be called again and has lost nothing."""
        charge(simulator.meter, _MAKING_A_SUBGOAL + _MAKING_A_WANT * len(simulator.receivers))
        subgoal = next(self._ready, None)
        while subgoal is None and self._settings:
            phases = self._phases(simulator, self._settings[0])
            self._ready = self._subgoals(simulator, self._settings.popleft(), phases)
            subgoal = next(self._ready, None)
        return subgoal

    def _list_settings(self, has_movers: bool) -> Iterator[_Setting]:
        holdable = [index for index, reaction in self._reactions.items() if reaction.can_be_held]
        # A sensor that remembers can be kept on like a switch, but it need not be kept dark.
        forgetful = [index for index, reaction in self._reactions.items() if not reaction.remembers]
        yield _Setting({index: index in self._set_off for index in forgetful}, movers_follow=False)
        if not has_movers:
            return
        subsets = chain.from_iterable(combinations(holdable, count) for count in range(len(holdable) + 1))
        for on in dict.fromkeys([*islice(subsets, _MOST_SETTINGS), tuple(holdable)]):
            held = dict.fromkeys(forgetful, False) | dict.fromkeys(on, True)
            yield _Setting(held)
            yield _Setting(held, doubt=1, lifted=True)
        if self._set_off.intersection(forgetful):
            # A slow door stays open for a while after its switch goes dark.
            yield _Setting({}, doubt=2, movers_follow=False)

    def _phases(self, simulator: Simulator, setting: _Setting) -> list[Moment]:
        moment = self._moment
        if not setting.movers_follow:
            return [moment]
        lifted = self._pieces_in_the_way(simulator) if setting.lifted else []
        if setting.lifted and not lifted:
            return []
        cleared = with_poses(moment, {index: moment.poses[index]._replace(placed=False) for index in lifted})
        put_back = {index: moment.poses[index] for index in lifted}
        return [with_poses(moment, phase | put_back) for phase in simulator.suppose(cleared, setting.held)]

    def _pieces_in_the_way(self, simulator: Simulator) -> list[int]:
        puzzle = simulator.puzzle
        sliding = [index for index in puzzle.movable if puzzle.pieces[index].allow & Allow.MOVE]
        in_the_room = [index for index in sliding if self._moment.poses[index].placed]
        return nearest_pieces(simulator, self._moment, in_the_room, simulator.driven, _MOST_LIFTED)

    def _subgoals(self, simulator: Simulator, setting: _Setting, phases: list[Moment]) -> Iterator[Subgoal]:
        for supposed in phases:
            key = (frozenset(setting.held.items()), *(supposed.poses[index] for index in simulator.driven))
            if key not in self._supposed:
                self._supposed.add(key)
                yield from self._subgoals_in_phase(simulator, setting, supposed)

    def _subgoals_in_phase(self, simulator: Simulator, setting: _Setting, supposed: Moment) -> Iterator[Subgoal]:
        changeable = {
            index: reaction
            for index, reaction in self._reactions.items()
            if index not in self._set_off or reaction.can_be_undone
        }
        lasting = {index: dark(reaction) for index, reaction in changeable.items() if reaction.remembers}
        kept = holding(simulator, setting.held)

        def variants(wants: Wants, reactor: int | None, doubt: int) -> Iterator[Subgoal]:
            # Setting off something else may be a trap, or may be unavoidable, so both are tried.
            yield Subgoal(supposed, lasting | wants, reactor, doubt)
            if lasting.keys() - wants.keys():
                yield Subgoal(supposed, wants, reactor, doubt + 1)

        yield from variants(kept | winning_light(simulator), None, setting.doubt)
        for index, reaction in changeable.items():
            if not setting.held.get(index):
                is_plain = reaction.remembers and index not in self._set_off
                doubt = setting.doubt if is_plain else setting.doubt + 1
                yield from variants(kept | {index: lit(reaction)}, index, doubt)
