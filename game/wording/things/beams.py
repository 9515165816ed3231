"""Beams."""

from game.optics.fate import Fate
from game.optics.tree import RayNode
from game.rules.game import Game
from game.wording.things.phrases import Description, all_of, briefly, strength

_FIZZLING = {
    Fate.CORNER: "It is lost on a corner.",
    Fate.REFLECTION_CAP: "It fizzles out, after too many reflections inside glass.",
    Fate.INTENSITY_CAP: "It fizzles out, because it has become too faint.",
    Fate.DEPTH_CAP: "It fizzles out, after meeting too many surfaces.",
    Fate.RAY_CAP: "It fizzles out, because the room holds too much light.",
}


def beam_description(game: Game, node: RayNode) -> Description:
    pieces = game.puzzle.pieces
    parent = node.parent
    start = pieces[node.source if parent is None or parent.hit is None else parent.hit].spoken()
    end = "the edge of the room" if node.hit is None else f"the {pieces[node.hit].spoken()}"
    if end == f"the {start}":
        is_within = parent is not None and parent.hit == node.hit
        end = f"the same {start}" if is_within else f"another {start}"
    sentences = [f"It goes from the {start} to {end}, at {strength(node.intensity)}."]
    if briefly(node.colors) != all_of(node.colors):
        sentences.append(f"It holds {all_of(node.colors)}.")
    if node.intensified:
        sentences.append("It is intensified, so it can melt things.")
    if node.fate in _FIZZLING:
        sentences.append(_FIZZLING[node.fate])
    return Description("beam", briefly(node.colors), tuple(sentences))
