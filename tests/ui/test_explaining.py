"""What the player is told of things, and when."""

import re
from dataclasses import dataclass, replace

import pygame
import pytest
from helpers import FIRST_LIGHT, ROOT, room

from game.puzzle.pieces.sensors import Sensor
from game.puzzle.xml.reader import load
from game.rules.game import Game
from game.rules.replay import replay_stored
from game.ui.guide.pages import written_pages
from game.ui.play.explaining.finding import Finder
from game.wording.things.describer import piece_description

WORKS = """
<laser x="2" y="4" color="red"/>
<mirror id="m" x="10" y="4" angle="20" allow="move rotate" rail="6,4 16,4"/>
<switch id="s" x="10" y="14" color="red"/>
<door x="20" y="14" angle="90" wire="s"/>
<target x="28" y="14" needs="red green"/>
<ball x="24" y="5" index="1.7"/>
<wall x="4" y="10" width="1" height="1"><spring by="0,4"/></wall>
<wall x="4" y="11" width="1" height="1"/>
<pit x="16" y="9" width="3" height="3"/>
<sockets id="set" points="29,2 29,4"/>
"""


def told(driver):
    description = driver.screen.explainer.card.description
    return description and f"{description.heading}. {description.body}"


def rest_on(driver, *point):
    driver.point(driver.at(*point))
    driver.wait(0.6, 3)
    return told(driver)


def test_pointing_tells_of_each_thing_without_covering_it(driver, play):
    play(WORKS)
    expected = {
        (10, 14): "Switch: off. It is on while it is lit. It needs red light. It opens the door.",
        (20, 14): "Door: shut. When shut, it stops light. It opens while its switch is on.",
        (15, 14): "Wire: off. It leads from the switch to the door.",
        (28, 14): "Target: unlit. It needs exactly red and green light.",
        (4, 4): "Beam: red. It goes from the laser to the mirror, at full strength.",
        (15.5, 4): "Rail. The mirror slides along it, and cannot leave it. Light crosses it freely.",
        (4, 13): "Spring: held back. It pushes the wall along until something stops it.",
        (15, 10): "Pit. No piece can be put here. Light crosses it freely.",
        (29, 2): "Socket: empty. It holds one piece, and does nothing to light.",
        (30, 9): None,
    }
    for point, words in expected.items():
        driver.point((0, 0))
        driver.wait(0.1, 1)
        assert rest_on(driver, *point) == words
        for kept_clear in (point, (10, 4), (28, 14)):
            assert not driver.screen.explainer.card.rect.collidepoint(driver.at(*kept_clear))


def test_a_card_follows_what_its_thing_is_doing(driver, play):
    play('<laser x="2" y="9" color="red"/><cell x="16" y="9" seconds="4"/><target x="3" y="3"/>')
    assert re.match(r"Cell: off, filling \(1\d%\)", rest_on(driver, 16, 9))
    driver.wait(4)
    assert told(driver).startswith("Cell: on, full.")


def test_nothing_is_said_in_passing_or_during_or_after_a_drag(driver, play):
    play(WORKS)
    driver.point(driver.at(10, 4))
    driver.wait(0.2, 2)
    assert told(driver) is None
    driver.send(pygame.MOUSEBUTTONDOWN, pos=driver.at(10, 4), button=1)
    assert rest_on(driver, 14, 4) is None
    driver.send(pygame.MOUSEBUTTONUP, pos=driver.at(14, 4), button=1)
    assert rest_on(driver, 14.3, 4.1) is None
    assert rest_on(driver, 10, 14).startswith("Switch")


def test_a_selected_piece_is_told_of_until_it_is_handled(driver, play):
    play(WORKS + '<tray><filter passes="blue"/></tray>')
    driver.key("tab")
    assert told(driver).startswith("Mirror: lit by red. Both of its faces reflect light. You can move and turn it.")
    driver.key("q")
    assert told(driver) is None
    driver.point(driver.screen.tray.slots[0].center)
    driver.wait(0.6, 3)
    assert told(driver).startswith("Filter: in the tray. It lets blue light through")


def test_coordinates_and_indices_show_only_with_their_setting(driver, play):
    play(WORKS)
    assert not re.search(r"\d", rest_on(driver, 24, 5))
    assert not driver.screen.piece_controller.shows_coordinates
    driver.window.context.settings.coordinates = True
    driver.wait(0.2, 2)
    assert told(driver).endswith("It is ball-1, at 24, 5 and 0°. Its index of refraction is 1.7.")
    assert driver.screen.piece_controller.shows_coordinates


def test_keys_go_through_every_thing_and_move_none(driver, play):
    game = play(WORKS)
    driver.key("i")
    names = set()
    for _ in range(16):
        names.add(driver.screen.explainer.card.description.name)
        driver.key("tab")
    pieces = {"target", "laser", "mirror", "switch", "door", "glass ball", "wall"}
    assert names == pieces | {"rail", "spring", "wire", "socket", "pit", "beam"}
    driver.key("escape")
    driver.key("i")
    driver.key("left")
    assert told(driver).startswith("Door")
    assert not game.history.can_undo
    driver.key("escape")
    assert told(driver) is None


def test_looking_at_a_target_picks_out_its_light(driver, play):
    play('<laser x="2" y="4"/><laser x="2" y="9"/><target x="20" y="9" needs="red"/>')
    driver.key("i")
    driver.wait(0.5)
    assert (driver.screen.piece_controller.emphasis.brightness == 1).tolist() == [False, True]
    driver.key("i")
    driver.wait(0.5)
    assert driver.screen.piece_controller.emphasis.brightness is None


def test_things_in_a_chamber_are_pointed_at_from_outside(driver, play):
    play(FIRST_LIGHT + '<chamber id="box" x="25" y="10" zoom="2"><ice x="3" y="3"/></chamber>')
    assert rest_on(driver, 3, 3, "box").startswith("Ice: unlit. ")
    driver.point((0, 0))
    driver.wait(0.1, 1)
    assert rest_on(driver, 10, 5, "box").startswith("Chamber “box”: dark inside.")


def test_a_new_kind_is_told_of_in_its_own_words_and_its_familys():
    @dataclass(frozen=True, kw_only=True)
    class Tripwire(Sensor):
        """Rings a bell."""

        tag = "tripwire"

    puzzle = replace(room(FIRST_LIGHT), pieces=(Tripwire(id="new", x=3, y=3),))
    description = piece_description(Game(puzzle), 0)
    assert description.heading == "Tripwire: off"
    assert description.body == "Rings a bell. It needs light of any colour. Nothing is wired to it."


@pytest.mark.parametrize("source", ["guide", "beyond"])
def test_all_that_is_said_is_in_whole_sentences_before_and_after_a_win(source):
    shipped = map(load, sorted((ROOT / "puzzles" / source).glob("[0-9]*.xml")))
    for puzzle in [page.room for page in written_pages()] if source == "guide" else shipped:
        game = Game(puzzle)
        before = [thing.description(True) for thing in Finder(game).all_things()]
        replay_stored(game)
        for description in before + [thing.description(True) for thing in Finder(game).all_things()]:
            assert all(re.fullmatch(r"[A-Z0-9][^{}_]* [^{}_]*\.", each) for each in description.sentences), description
