"""What each level asks of a player."""

from typing import NamedTuple


class Level(NamedTuple):
    pieces: range
    spare_sockets: range  # that stay empty
    lasers: tuple[int, ...]  # one of these counts is picked
    suppositions: range  # `Grade` explains these two
    most_deep: int
    needs_a_plan: bool
    most_loose_beams: int  # that end on no target
    patience: int  # the work that one search for a rival may take
    boards: int  # that are tried on one lattice, before the next


LEVELS = {
    "easy": Level(
        pieces=range(3, 7),
        spare_sockets=range(4, 8),
        lasers=(1, 2, 2),
        suppositions=range(3),
        most_deep=0,
        needs_a_plan=False,
        most_loose_beams=0,
        patience=10_000,
        boards=15,
    ),
    "medium": Level(
        pieces=range(7, 9),
        spare_sockets=range(4, 6),
        lasers=(2, 2, 3),
        suppositions=range(3, 9),
        most_deep=0,
        needs_a_plan=True,
        most_loose_beams=0,
        patience=30_000,
        boards=8,
    ),
    "hard": Level(
        pieces=range(8, 11),
        spare_sockets=range(5, 8),
        lasers=(2, 3),
        suppositions=range(9, 14),
        most_deep=1,
        needs_a_plan=True,
        most_loose_beams=0,
        patience=100_000,
        boards=45,
    ),
    "expert": Level(
        pieces=range(10, 13),
        spare_sockets=range(5, 9),
        lasers=(3,),
        suppositions=range(14, 25),
        most_deep=3,
        needs_a_plan=True,
        most_loose_beams=1,
        patience=200_000,
        boards=70,
    ),
}
