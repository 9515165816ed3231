"""The light that a search is to bring to receivers, or keep from them."""

from typing import NamedTuple

from game.optics.colors import WHITE
from game.optics.needs import DARK, missing
from game.rules.history import Moment
from game.rules.time.simulator import Reaction, Simulator
from game.solver.ideas import pieces_named


class Want(NamedTuple):
    """The receiver sees only the `colors`, and if `intensified` only that kind of light."""

    least: float = 0.0
    needs: int = DARK
    colors: int = WHITE
    intensified: bool = False


Wants = dict[int, Want]


def winning_light(simulator: Simulator) -> Wants:
    return {index: Want(target.min_intensity, target.needs) for index, target in simulator.targets.items()}


def dark(reaction: Reaction) -> Want:
    """None of the light that a reactor answers to."""
    return Want(colors=reaction.colors, intensified=reaction.intensified_only)


def lit(reaction: Reaction) -> Want:
    """The light that sets a reactor off."""
    return dark(reaction)._replace(needs=reaction.needs)


def holding(simulator: Simulator, held: dict[int, bool]) -> Wants:
    """The light that keeps these sensors on or off."""
    reactions = simulator.reactions
    return {index: lit(reactions[index]) if on else dark(reactions[index]) for index, on in held.items()}


def can_be_supplied(simulator: Simulator, moment: Moment, wants: Wants) -> bool:
    """No piece changes a colour, so each that is wanted must come from a laser that is on."""
    shining = simulator.colors_shining(moment)
    return not any(missing(want.needs, shining & want.colors) for want in wants.values())


def lights_what_is_shunned(simulator: Simulator, wants: Wants, shun: str) -> bool:
    """A reactor that absorbs is used by any light that it answers to, so no search could bring it that."""
    for index in pieces_named(simulator.puzzle, shun):
        material = simulator.puzzle.bodies[index].material
        absorbs = not (material.passes or material.reflects)
        if absorbs and index in simulator.reactions and wants.get(index, Want()).needs:
            return True
    return False


def staying_won(simulator: Simulator, won: Moment) -> Wants:
    """What keeps a room that has just been won as it is."""
    on = simulator.set_off(won)
    reactions = simulator.reactions
    held = {
        index: index in on for index, reaction in reactions.items() if reaction.has_effect and not reaction.remembers
    }
    return holding(simulator, held) | winning_light(simulator)
