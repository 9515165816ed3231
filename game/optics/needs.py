"""What a target needs: a set of colours, ANY or DARK. Plain functions, so that kernels can compile them too."""

from game.optics.colors import WHITE

DARK = 0
ANY = WHITE + 1


def missing(needs: int, strong_enough: int) -> int:
    return (0 if strong_enough else ANY) if needs == ANY else needs & ~strong_enough


def unwanted(needs: int, gets: int) -> int:
    return 0 if needs == ANY else gets & ~needs
