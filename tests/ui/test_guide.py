"""The guide covers all that a room can hold, and its demonstrations work."""

from dataclasses import dataclass

import pytest
from helpers import FIRST_LIGHT, room, saved

from game.puzzle.model.areas import AREAS
from game.puzzle.model.drives import DRIVES
from game.puzzle.model.sockets import SocketSet
from game.puzzle.pieces.catalog import PIECES
from game.puzzle.pieces.plates import Mirror
from game.rules.game import Game
from game.rules.replay import replay
from game.ui.guide.demonstration import Demonstration
from game.ui.guide.guide import Guide
from game.ui.guide.pages import plain_page, written_pages
from game.ui.guide.topics import FEATURES, topics_in
from game.ui.play.play import Play

KINDS = (*PIECES, *DRIVES, *AREAS, SocketSet)
# These only say where, how large or how much. Any other attribute changes what a thing does, and must be shown.
MEASURES = {"id", "x", "y", "angle", "width", "height", "length", "radius", "side", "span", "thickness", "points"}
MEASURES |= {"tile", "index", "gain", "pull", "cools", "pulse", "size-step", "decoy"}


def pages():
    return pytest.mark.parametrize("page", written_pages(), ids=lambda page: page.topic)


def test_every_kind_and_feature_has_one_page():
    expected = [kind.tag for kind in KINDS] + [feature.topic for feature in FEATURES]
    assert sorted(page.topic for page in written_pages()) == sorted(expected)


def test_every_attribute_that_changes_what_a_thing_does_is_demonstrated():
    shown = set()
    for page in written_pages():
        drives = [piece.drive for piece in page.room.pieces if piece.drive]
        for thing in (*page.room.pieces, *drives, *page.room.areas, page.room):
            declared = thing.attributes().items()
            shown |= {name for name, each in declared if getattr(thing, each.field) != each.default}
    assert {name for kind in KINDS for name in kind.attributes()} - MEASURES - shown == set()


@pages()
def test_a_page_shows_its_topic_by_legal_moves_that_light_its_targets(page):
    assert page.topic in topics_in(page.room)
    game = Game(page.room)
    if page.room.solution:
        assert replay(game, page.room.solution) is None

    demonstration = Demonstration(page.room)
    game = demonstration.game
    lights = []
    satisfied = set()
    for _ in range(55):
        demonstration.update(0.25)
        lights.append(game.lighting.tree.table[["x1", "y1"]].tolist())
        satisfied |= {index for index, target in game.targets.items() if target.satisfied}
    assert satisfied == set(game.targets)
    first_change = next(at for at, light in enumerate(lights) if light != lights[0])
    assert lights[0] in lights[first_change:], "it loops"


def test_a_new_kind_gets_a_page_in_its_own_words():
    @dataclass(frozen=True, kw_only=True)
    class Foil(Mirror):
        """Reflects, but
        crumples.

        A note for programmers.
        """

        tag = "foil"

    page = plain_page(Foil)
    assert (page.room.title, page.room.intro) == ("Foil", "Reflects, but crumples.")
    demonstration = Demonstration(page.room)
    for _ in range(30):
        demonstration.update(0.1)
    assert demonstration.game.lighting.tree.ending_on(1)


def test_what_has_been_met_comes_first_and_every_page_can_be_reached(driver):
    guide = Guide([room(FIRST_LIGHT)], back=list)
    driver.window.show(guide)
    assert [page.topic for page in guide.pages[:4]] == ["laser", "beam", "target", "mirror"]
    seen = set()
    for _ in guide.pages:
        driver.key("down")
        seen.add(guide.page.topic)
    assert len(seen) == len(written_pages())


@pytest.mark.parametrize(("point", "topic"), [((6, 12), "pit"), ((24, 9), "one-sided"), ((8, 4), "beam")])
def test_it_opens_at_what_is_pointed_at(driver, begin, tmp_path, point, topic):
    more = '<pit x="6" y="12" width="3" height="3"/><mirror x="24" y="9" one-sided="true"/>'
    begin(saved(tmp_path, FIRST_LIGHT + more))
    driver.point(driver.at(*point))
    driver.key("f1")
    assert driver.screen.page.topic == topic
    driver.wait(0.5)
    driver.key("escape")
    assert isinstance(driver.screen, Play)


def test_the_mouse_alone_gets_from_a_thing_to_its_page(driver, begin, tmp_path):
    begin(saved(tmp_path, FIRST_LIGHT + '<ice x="24" y="9"/>'))
    driver.click(driver.at(24, 9))
    (button,) = driver.screen.explainer.widgets()
    driver.point(button.rect.center)
    driver.wait(1)
    driver.click(button.rect.center)
    assert driver.screen.page.topic == "ice"


def test_with_reduced_motion_a_demonstration_waits_to_be_played(driver):
    driver.window.context.settings.reduced_motion = True
    driver.window.show(Guide([], back=list, topic="mirror"))
    poses = driver.screen.demonstration.game.board.poses
    driver.wait(3)
    assert poses[1].angle == 12
    driver.key("return")
    driver.wait(3)
    assert poses[1].angle == 45
