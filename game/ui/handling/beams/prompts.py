"""Which controls to name while an aid is in use."""

from game.rules.game import Game
from game.ui.app.context import ScreenContext
from game.ui.handling.beams.drags import BeamDrag, GuidedDrag
from game.ui.handling.beams.hovering import HoveredBeam
from game.ui.handling.beams.key_modes import KeyAim, KeyGlide
from game.ui.handling.dragging import Drag
from game.ui.input.controls import DIRECTIONS, Action
from game.ui.widgets.key_prompts import KeyPrompt


def finer_prompts(context: ScreenContext, effect: str = "finer") -> list[KeyPrompt]:
    """A finger has no key to hold."""
    return [] if context.on_touch else [(context.name_of_fine, effect)]


def aid_prompts(
    in_use: KeyAim | KeyGlide | Drag | HoveredBeam | None, game: Game, context: ScreenContext
) -> list[KeyPrompt]:
    directions = context.name_of(*DIRECTIONS)
    finer = finer_prompts(context)
    done = context.name_of(Action.CONFIRM), "done"
    match in_use:
        case HoveredBeam(grip=grip):
            return [("Drag", f"the beam to turn the {game.puzzle.pieces[grip.piece].spoken()}")]
        case BeamDrag():
            return [("Let go", "where the beam should go"), *finer_prompts(context, "finer, and off centre")]
        case GuidedDrag(glide=glide, seat=seat) if glide and seat:
            return [("Slide", "along the beam to keep its aim"), ("Pull away", "to move it freely"), *finer]
        case KeyAim(beams=beams):
            next_beam = [(context.name_of(Action.NEXT_PIECE), "next beam")] if len(beams) > 1 else []
            return [(directions, "aim the beam"), *next_beam, *finer, done]
        case KeyGlide():
            return [(directions, "slide along the beam"), *finer, done]
    return []
