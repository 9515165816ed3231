import pytest
from helpers import game_of

from game.rules.game import Game
from game.view.light.beams import Beams
from game.view.memo import Memo
from game.view.paint.collage import Collage
from game.view.paint.sketch import Sketch
from game.view.passes import captioning
from game.view.passes.chain import Chain


@pytest.fixture
def builds(spy_on):
    """Gives the calls so far of everything that makes a frame slow."""
    costly = [(Chain, "__init__"), (Beams, "__init__"), (Sketch, "sprite"), (Collage, "_repaint")]
    spies = [spy_on(*each) for each in (*costly, (captioning, "arrange_captions"))]
    return lambda: [len(calls) for calls in spies]


@pytest.mark.parametrize("name", ["box", "light", "captions", "floor"])
def test_nothing_is_built_twice_whatever_a_chamber_is_called(screen_of, builds, name):
    body = f'<laser x="1" y="9"/><target x="9" y="9"/><chamber id="{name}" x="20" y="9"><wall x="9" y="9"/></chamber>'
    screen = screen_of(game_of(body))
    screen.pixels()
    first = builds()
    assert all(first)
    for _ in range(3):
        screen.pixels()
    assert builds() == first


def test_a_still_room_builds_nothing_after_its_first_frame(everything, screen_of, builds):
    screen = screen_of(Game(everything))
    screen.pixels()
    first = builds()
    screen.pixels(flare=0.5)
    assert builds() == first


def test_drawing_keeps_to_the_surface_s_clip_and_leaves_it_as_it_was(everything, screen_of):
    screen = screen_of(Game(everything))
    screen.surface.set_clip((13, 7, 300, 100))
    pixels = screen.pixels()
    assert screen.surface.get_clip() == (13, 7, 300, 100)
    assert pixels[:300, :100].any(axis=2).all()
    assert not pixels[300:].any()
    assert not pixels[:, 100:].any()


def test_a_memo_keeps_the_last_value_only():
    memo = Memo(lambda *items, extra=None: [*items, extra])
    first = memo([1], extra=2)
    assert memo([1], extra=2) is first
    assert memo([1], extra=3) == [[1], 3]
    assert memo([1], extra=2) is not first
    assert memo() == [None]
