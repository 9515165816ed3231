"""The words of a generated puzzle."""

from dataclasses import replace

from game.optics.colors import words_for
from game.puzzle.model.puzzle import Puzzle
from game.puzzle.pieces.targets import Target
from game.solver.generator.dice import Dice
from game.solver.generator.generator import Generated
from game.solver.generator.layout.kits import Motif

_QUALITIES = (
    "Amber", "Ancient", "Bright", "Copper", "Crooked", "Distant", "Evening", "Folded", "Gilded", "Hidden", "Hollow",
    "Ivory", "Midnight", "Morning", "Northern", "Patient", "Quiet", "Restless", "Secret", "Silver", "Tangled",
    "Velvet", "Wandering", "Winter",
)  # fmt: skip
_THINGS = {
    Motif.SPLITTING: ("Fork", "Delta", "Branches", "Antlers", "Junction", "Estuary", "Trident", "Candelabra"),
    Motif.SORTING: ("Loom", "Braid", "Ribbons", "Threads", "Tartan", "Skein", "Mosaic", "Tapestry"),
    Motif.FILTERING: ("Sieve", "Veil", "Window", "Curtain", "Tollgate", "Lantern", "Screen", "Turnstile"),
    Motif.ONE_SIDED: ("Masks", "Shutters", "Shields", "Gallery", "Louvres", "Portraits", "Sentries", "Cloister"),
    Motif.TOTAL_REFLECTION: ("Periscope", "Facets", "Crystal", "Grotto", "Jewel", "Geode", "Icicle", "Chandelier"),
    Motif.REFRACTION: ("Mirage", "Shallows", "Lagoon", "Meander", "Ripple", "Oxbow", "Arch", "Dewdrop"),
    Motif.DISPERSION: ("Rainbow", "Fan", "Plumage", "Spectrum", "Opal", "Aurora", "Peacock", "Halo"),
    Motif.CRITICAL_ANGLE: ("Ember", "Threshold", "Garnet", "Runaway", "Brink", "Ruby", "Spark", "Sunset"),
}
_INTROS = {
    Motif.SPLITTING: "A splitter sends light both ways at once.",
    Motif.SORTING: "A coloured splitter reflects its own colour and passes the rest.",
    Motif.FILTERING: "A filter passes only its own colour.",
    Motif.ONE_SIDED: "Only one of these mirrors reflects on both sides.",
    Motif.TOTAL_REFLECTION: "Light that goes squarely into a prism is reflected inside it. Prisms here do not turn.",
    Motif.REFRACTION: "Light that meets a prism at a slant is bent. Prisms here do not turn.",
    Motif.DISPERSION: "Glass bends each colour by its own amount. The prism does not turn.",
    Motif.CRITICAL_ANGLE: "Red light escapes through the base of this prism, which reflects green and blue.",
}
# By thirds of the room, from the bottom left.
_PLACES = (
    ("at the bottom left", "at the bottom", "at the bottom right"),
    ("on the left", "in the middle", "on the right"),
    ("at the top left", "at the top", "at the top right"),
)


def worded(generated: Generated) -> Puzzle:
    dice = Dice(f"title {generated.puzzle.id}")
    return replace(
        generated.puzzle,
        title=f"{dice.pick(_QUALITIES)} {dice.pick(_THINGS[generated.motif])}",
        intro=f"{_INTROS[generated.motif]} There is one way, and it takes every piece.",
        nudge=_nudge(generated),
    )


def _nudge(generated: Generated) -> str:
    target = generated.foothold
    assert isinstance(target, Target)
    place = _PLACES[int(3 * target.y / generated.puzzle.height)][int(3 * target.x / generated.puzzle.width)]
    colors = " and ".join(words_for(target.needs))
    return f"Work back from the {colors} target {place}. It shows a socket that cannot stay empty."


def summary(generated: Generated) -> str:
    puzzle = worded(generated)
    return f"{puzzle.title}, {generated.level}: 1 way, with {len(puzzle.movable)} pieces"


def solved_count(won: int, shown: int) -> str:
    return f"{won} solved ({shown} shown)" if shown else f"{won} solved"
