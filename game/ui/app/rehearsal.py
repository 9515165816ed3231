"""Doing once, behind the loading screen, all that is slow only the first time."""

from pathlib import Path

from game.geometry.fit import warm_up
from game.optics.kernels.following import warm_up_following
from game.puzzle.packs.decor import DEFAULT_DECOR
from game.puzzle.xml.reader import parse
from game.rules.game import Game
from game.view.pictures import miniature
from game.view.theme import Theme

# It has glass, and is drawn large enough for dust in the beam. Each needs a kernel of its own.
_ROOM = b"""
<puzzle format="1" width="8" height="6">
  <laser x="1" y="3" color="red"/>
  <prism x="4" y="3" points="-1,-1 1,-1 0,1"/>
  <target x="7" y="5" needs="red"/>
</puzzle>
"""
_SIZE = (160, 120)


def rehearse(theme: Theme) -> None:
    """Kernels are loaded, or compiled, so that no frame has to wait for that."""
    miniature(Game(parse(_ROOM, Path("rehearsal.xml"))), _SIZE, DEFAULT_DECOR, theme)
    warm_up()
    warm_up_following()
