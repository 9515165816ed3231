import pygame
import pytest
from helpers import room

from game.view.camera import Camera
from game.view.room import RoomView
from game.view.theme import STANDARD_THEME

# Every kind of piece, area, drive and link.
EVERYTHING = """
<zone id="z" x="8" y="8" width="7" height="5"/>
<pit x="11" y="9" width="3" height="3" angle="20"/>
<laser x="1" y="2" color="red green"/>
<laser x="1" y="16"/>
<laser x="1" y="12" color="blue" wire="s" invert="true"/>
<splitter x="4" y="2" angle="45" length="2"/>
<splitter x="16" y="12" angle="45" length="2" reflects="blue"/>
<intensifier x="7" y="2" angle="90" length="2"/>
<filter x="9" y="2" angle="90" length="2" passes="red green" melts="9"/>
<switch id="s" x="4" y="5" color="red" allow="move"/>
<cell id="c" x="13" y="2" seconds="1" drain="2"/>
<door x="17" y="3" wire="c s"/>
<mirror id="m" x="8" y="8" length="2" allow="move rotate resize" zone="z" one-sided="true"/>
<curved-mirror x="24" y="12" radius="2"/>
<prism x="5" y="16" side="2" angle="15" allow="rotate"/>
<ball x="14" y="15" radius="0.8" allow="move" rail="12,15 16,15"/>
<lens x="19" y="16" length="2"/>
<black-hole x="19" y="9" reach="2.5"/>
<wall x="21" y="2" width="1"><motor by="0,2" wire="s"/></wall>
<wall x="14" y="6" width="1"><spring by="2,0"/></wall>
<ice x="2" y="9"/>
<target id="t" x="16" y="17" needs="blue"/>
<target x="29" y="16" needs="dark"/>
<target x="29" y="13"/>
<tiles x="28" y="8" tile="0.7">
  ####
  #..#
  ##.#
</tiles>
<ring x="10" y="12"/>
<chamber id="box" x="27" y="4" ring="terminal" terminal="3,7">
  <switch id="deep" x="20" y="7" radius="2" latch="true"/>
  <door x="12" y="3" wire="s"/>
  <ring x="8" y="12"/>
</chamber>
<door x="22" y="6" width="2" wire="deep"/>
"""


@pytest.fixture
def everything():
    return room(EVERYTHING, 'ring="down" down="box"')


class Screen:
    """A view of a room, away from the corner of its surface."""

    def __init__(self, game, size=(640, 360), zoom=1, **look):
        area = pygame.Rect((13, 7), size)
        self.surface = pygame.Surface(area.bottomright, depth=32)
        whole = area.scale_by(zoom)
        self.view = RoomView(
            game, Camera.fitting(game.puzzle.width, game.puzzle.height, whole), area, **{"theme": STANDARD_THEME} | look
        )

    def pixels(self, **moment):
        self.view.draw(self.surface, 0.37, **moment)
        return pygame.surfarray.array3d(self.surface.subsurface(self.view.area))


@pytest.fixture
def screen_of():
    return Screen


@pytest.fixture
def spy_on(monkeypatch):
    """Gives the list to which the arguments of each later call of a function or method are added."""

    def spy(owner, name):
        calls = []
        original = getattr(owner, name)

        def noted(*arguments, **keywords):
            calls.append(arguments)
            return original(*arguments, **keywords)

        monkeypatch.setattr(owner, name, noted)
        return calls

    return spy
