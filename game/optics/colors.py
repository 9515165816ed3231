"""The seven colours. A set of them is a bit mask, with red as the lowest bit."""

NAMES = ("red", "orange", "yellow", "green", "cyan", "blue", "violet")
WAVELENGTHS = (0.700, 0.620, 0.570, 0.520, 0.485, 0.455, 0.425)
COUNT = len(NAMES)
WHITE = (1 << COUNT) - 1

# What a glass's dispersion is multiplied by to shift its index, for each colour.
INDEX_SHIFT = tuple(1 / wavelength**2 - 1 / 0.52**2 for wavelength in WAVELENGTHS)


def members(mask: int) -> list[int]:
    return [color for color in range(COUNT) if mask >> color & 1]


def names_of(mask: int) -> list[str]:
    return [NAMES[color] for color in members(mask)]


def words_for(mask: int) -> list[str]:
    """As a person would say it: all seven are just white."""
    return ["white"] if mask == WHITE else names_of(mask)
