"""What a target needs: a set of colours, ANY or DARK. Plain functions, so that kernels can compile them too."""

from game.optics.colors import WHITE

DARK = 0
ANY = WHITE + 1


def missing(needs: int, gets: int) -> int:
    return (0 if gets else ANY) if needs == ANY else needs & ~gets


def unwanted(needs: int, gets: int) -> int:
    return 0 if needs == ANY else gets & ~needs
