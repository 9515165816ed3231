"""What is worth trying next in a room with machinery: which receivers to light, with the movers standing how."""

from collections import deque
from collections.abc import Iterator
from itertools import chain, combinations, islice
from typing import NamedTuple

from game.geometry.pose import Pose
from game.puzzle.model.piece import Allow
from game.rules.history import Moment
from game.rules.time.metering import Stopped, charge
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
    pinned: frozenset[int] = frozenset()  # the pieces that serve as stops, and so must stay
    blackened: frozenset[int] = frozenset()  # those that are supposed to absorb all light


class _Setting(NamedTuple):
    """Something to suppose of the machinery."""

    held: dict[int, bool]  # the sensors that light must keep on or off
    doubt: int = 0
    movers_follow: bool = True  # otherwise they are taken as they stand
    lifted: bool = False  # whether the player's pieces are out of the movers' way
    only_to_win: bool = False


class _Standing(NamedTuple):
    """What tells one way for the machinery to stand from another."""

    held: frozenset[tuple[int, bool]]
    poses: tuple[Pose, ...]


def keeping_as_it_stands(simulator: Simulator, moment: Moment) -> Wants:
    """The light that keeps on those sensors that are on only while they are lit."""
    reactions = simulator.reactions
    on = sorted(simulator.set_off(moment))
    return {
        index: lit(reactions[index]) for index in on if reactions[index].has_effect and not reactions[index].remembers
    }


def _restless_optics(simulator: Simulator, phases: list[Moment]) -> frozenset[int]:
    """The pieces that send light on, and never come to rest."""
    materials = {index: simulator.puzzle.bodies[index].material for index in simulator.driven}
    optics = [index for index, material in materials.items() if material.passes or material.reflects]
    return frozenset(index for index in optics if len({phase.poses[index] for phase in phases}) > 1)


class Subgoals:
    """The subgoals at one moment, plainest first. Each is made only when it is asked for."""

    def __init__(self, simulator: Simulator, moment: Moment, pinned: frozenset[int] = frozenset()) -> None:
        self._moment = moment
        self._pinned = pinned
        self._reactions = {index: reaction for index, reaction in simulator.reactions.items() if reaction.has_effect}
        self._set_off = simulator.set_off(moment)
        self._changeable = {
            index: reaction
            for index, reaction in self._reactions.items()
            if index not in self._set_off or reaction.light_reverses
        }
        # Light that is on one of these has done what it can, and must go before it can count again.
        self._to_darken = [
            index
            for index in sorted(simulator.light(moment).powered & self._changeable.keys())
            if self._changeable[index].remembers
        ]
        self._traps = {index: dark(reaction) for index, reaction in self._changeable.items() if reaction.remembers}
        # A sensor that remembers can be kept on like a switch, but it need not be kept dark.
        self._forgetful = [index for index, reaction in self._reactions.items() if not reaction.remembers]
        self._as_it_stands = _Setting({index: index in self._set_off for index in self._forgetful}, movers_follow=False)
        self._settings = deque(self._list_settings(has_movers=bool(simulator.driven)))
        self._ready: Iterator[Subgoal] = iter(())
        self._was_blocked = False  # in the last setting, which a lifted one follows
        self._tried_to_win: set[_Standing] = set()
        self._tried_to_set_off: set[_Standing] = set()

    def take(self, simulator: Simulator) -> Subgoal | None:
        """None once there are no more. If the meter stops it, it may be called again and has lost nothing."""
        charge(simulator.meter, _MAKING_A_SUBGOAL + _MAKING_A_WANT * len(simulator.receivers))
        subgoal = next(self._ready, None)
        while subgoal is None and self._settings:
            try:
                phases = self._phases(simulator, self._settings[0])
            except Stopped:
                # The movers take long to follow. Meanwhile there is the room as it is to work on.
                self._settings.appendleft(self._as_it_stands)
                raise
            self._ready = self._subgoals(simulator, self._settings.popleft(), phases)
            subgoal = next(self._ready, None)
        return subgoal

    def _list_settings(self, has_movers: bool) -> Iterator[_Setting]:
        holdable = [index for index, reaction in self._reactions.items() if reaction.can_be_held]
        forgetful = self._forgetful
        if not has_movers:
            yield self._as_it_stands
            return
        yield self._as_it_stands._replace(only_to_win=True)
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
        if not setting.lifted:
            phases, self._was_blocked = simulator.suppose(moment, setting.held)
            return [with_poses(moment, phase) for phase in phases]
        lifted = self._pieces_in_the_way(simulator) if self._was_blocked else []
        if not lifted:
            return []
        cleared = with_poses(moment, {index: moment.poses[index]._replace(placed=False) for index in lifted})
        put_back = {index: moment.poses[index] for index in lifted}
        return [with_poses(moment, phase | put_back) for phase in simulator.suppose(cleared, setting.held).phases]

    def _pieces_in_the_way(self, simulator: Simulator) -> list[int]:
        puzzle = simulator.puzzle
        sliding = [index for index in puzzle.movable if puzzle.pieces[index].allow & Allow.MOVE]
        in_the_room = [index for index in sliding if self._moment.poses[index].placed]
        return nearest_pieces(simulator, self._moment, in_the_room, simulator.driven, _MOST_LIFTED)

    def _subgoals(self, simulator: Simulator, setting: _Setting, phases: list[Moment]) -> Iterator[Subgoal]:
        pinned = frozenset() if setting.lifted else self._pinned
        restless = _restless_optics(simulator, phases)
        for number, supposed in enumerate(phases):
            # The many phases of running movers must not crowd out a setting in which they rest.
            doubt = setting.doubt + (number > 0)
            plain = Subgoal(supposed, holding(simulator, setting.held), None, doubt, pinned)
            key = _Standing(frozenset(setting.held.items()), tuple(supposed.poses[index] for index in simulator.driven))
            if key not in self._tried_to_win:
                self._tried_to_win.add(key)
                winning = plain._replace(wants=plain.wants | winning_light(simulator))
                if restless and number == 0:
                    # Light that does without them wins in every phase. Most other light is gone before it can win.
                    yield from self._with_and_without_care(winning._replace(blackened=restless, doubt=doubt + 1))
                yield from self._with_and_without_care(winning)
            if key not in self._tried_to_set_off and not setting.only_to_win:
                self._tried_to_set_off.add(key)
                yield from self._ways_to_set_off(setting, plain)

    def _ways_to_set_off(self, setting: _Setting, plain: Subgoal) -> Iterator[Subgoal]:
        for index, reaction in self._changeable.items():
            if setting.held.get(index):
                continue
            is_lasting_progress = reaction.remembers and index not in self._set_off
            doubt = setting.doubt if is_lasting_progress else setting.doubt + 1
            lighting = plain._replace(wants=plain.wants | {index: lit(reaction)}, reactor=index, doubt=doubt)
            yield from self._with_and_without_care(lighting)
            if index in self._to_darken:
                yield lighting._replace(wants=self._traps | plain.wants, doubt=doubt + 1)

    def _with_and_without_care(self, subgoal: Subgoal) -> Iterator[Subgoal]:
        """Setting off something else may be a trap, or may be unavoidable, so both are tried."""
        yield subgoal._replace(wants=self._traps | subgoal.wants)
        if self._traps.keys() - subgoal.wants.keys():
            yield subgoal._replace(doubt=subgoal.doubt + 1)
