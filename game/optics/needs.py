"""What a target needs: a set of colours, ANY or DARK. Plain functions, so that kernels can compile them too."""

from game.optics.colors import WHITE

DARK = 0
ANY = WHITE + 1


def missing(needs: int, strong_enough: int) -> int:
    """What is still needed, given the colours that arrive strongly enough."""
    if needs != ANY:
        return needs & ~strong_enough
    return 0 if strong_enough else ANY


def unwanted(needs: int, gets: int) -> int:
    """The colours that arrive but should not."""
    return 0 if needs == ANY else gets & ~needs
