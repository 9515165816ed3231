"""Getting about the game with fingers alone."""

from datetime import date
from itertools import combinations
from threading import Event

import pygame
import pytest
from fingers import Hand
from helpers import FIRST_ANSWER, FIRST_LIGHT, saved

from game.ui.app.waiting import Waiting
from game.ui.app.window import Window
from game.ui.endless.calendar import Calendar
from game.ui.endless.room_maker import RoomMaker
from game.ui.guide.guide import Guide
from game.ui.input.fingers import FINGERTIP
from game.ui.map.world_map import WorldMap
from game.ui.menus.title import FrontTitle
from game.ui.play.play import Play
from game.ui.widgets.labels import TextLine
from game.ui.widgets.scroll_panel import ScrollBar, ScrollPanel
from game.ui.widgets.widget import with_children

BUSY_ROOM = f"""{FIRST_LIGHT}<laser x="2" y="16" period="2"/><chamber x="25" y="12"/>
<tray><mirror allow="rotate resize"/><filter passes="red"/></tray>"""


@pytest.fixture
def hand(driver, monkeypatch):
    monkeypatch.setattr(RoomMaker, "start", lambda _: None)
    monkeypatch.setattr(Window, "_draw_screen", lambda *_: None)
    return Hand(driver)


@pytest.fixture
def start(driver, begin):
    def started(path, size=(800, 600), text_scale=1):
        driver.window.native.size = size
        application = begin(path)
        driver.window.context.settings.reduced_motion = True
        driver.window.context.settings.text_scale = text_scale
        return application

    return started


def test_from_the_title_through_the_map_to_a_win_and_out(driver, start, hand, pack):
    application = start(pack)
    hand.choose("Map")
    hand.tap(driver.screen.view.rect_of(driver.screen.view.rooms[0].spot).center)
    hand.drag(driver.at(16 + 7 * 0.766, 4 + 7 * 0.643), driver.at(16, 14))
    hand.rest(1)
    hand.choose("Continue")
    assert (application.progress.wins, application.room_session.at) == (1, 1)
    hand.choose("menu")
    hand.choose("Settings")
    bar = hand.button("Volume").bar
    hand.drag(bar.midright, bar.midleft)
    assert driver.window.context.settings.volume == 0
    hand.choose("Keys")
    hand.press("Left")
    hand.press("Back")  # it ends the wait for a key
    for row in ("Back", "Back", "Title screen", "Quit"):
        hand.choose(row)
    assert not driver.window.open


def faults_of(screen, least):
    widgets = [each for each in screen.widgets() if not each.children]
    faults = [(one, other) for one, other in combinations(widgets, 2) if one.rect.colliderect(other.rect)]
    faults += [each for each in widgets if not screen.rect.contains(each.rect)]
    pressable = (
        each for each in with_children(screen.widgets()) if not isinstance(each, TextLine | ScrollBar | ScrollPanel)
    )
    return faults + [each for each in pressable if max(min(each.rect.size), vars(each).get("least_side", 0)) < least]


@pytest.mark.parametrize(
    ("size", "density", "text_scale"),
    [((1280, 720), 1, 1), ((800, 600), 1, 1), ((800, 600), 1, 1.5), ((1600, 1200), 2, 1), ((600, 900), 1, 1)],
)
def test_all_that_can_be_pressed_is_as_large_as_a_fingertip(
    driver, start, hand, tmp_path, monkeypatch, size, density, text_scale
):
    monkeypatch.setattr(Window, "_density", density)
    for number in range(2):
        saved(tmp_path, BUSY_ROOM + FIRST_ANSWER, f"{number}.xml", 'nudge="Look up."')
    application = start(tmp_path, size, text_scale)
    hand.tap((5, 5))

    def visit(*names):
        for name in names:
            hand.choose(name)
            assert faults_of(driver.screen, FINGERTIP * density) == [], name

    visit("Map", "back", "Daily", "close", "Endless", "Back", "Library", "Back", "Guide", "Back", "Begin")
    hand.tap(driver.screen.tray.slots[0].center)
    application.room_session.play.hint_controller.words = "Look up."
    visit("plus", "Whole answer", "close", "Whole room", "menu", "Settings", "Keys")


def test_a_list_goes_with_the_finger_and_coasts_and_neither_opens_a_row(driver, start, hand, pack):
    start(pack)
    hand.choose("Guide")
    guide = driver.screen
    panel = guide.widgets()[0]
    page = guide.page
    x, y = panel.rect.center
    hand.land((x, y))
    hand.slide((x, y - 120))
    hand.rest(0.4)
    hand.lift()
    hand.rest(0.5)
    assert panel.offset == pytest.approx(120, abs=1)
    hand.drag((x, y), (x, y - 120))
    hand.rest(0.1)
    hand.tap((x, y))
    stopped_at = panel.offset
    hand.rest(1)
    assert panel.offset == stopped_at > 300
    assert guide.page is page
    row = next(row for row in panel.children if panel.rect.contains(row.rect) and not isinstance(row, TextLine))
    hand.tap(row.rect.center)
    assert isinstance(driver.screen, Guide)
    assert guide.page.room.title == row.text


def test_the_map_is_pinched_and_a_tap_on_a_tiny_room_goes_closer(driver, start, hand, tmp_path):
    rooms = "".join(f'<room file="{at}.xml" x="{9 * at}" y="0"/>' for at in range(2))
    for at in range(2):
        saved(tmp_path, FIRST_LIGHT, f"{at}.xml")
    (tmp_path / "pack.xml").write_text(f'<pack format="1"><chapter>{rooms}</chapter></pack>')
    start(tmp_path)
    hand.choose("Map")
    world = driver.screen

    def room():
        return world.view.rect_of((0, 0)).center

    middle = room()
    hand.pinch(middle, 100, 230)
    assert (world.zoom, world.view.is_zooming) == (3, False)
    assert room() == pytest.approx(middle, abs=3)
    hand.pinch(middle, 500, 50)
    assert world.zoom == 0
    hand.tap(room())
    hand.hold(room())
    assert isinstance(driver.screen, WorldMap)
    hand.tap(room())
    assert isinstance(driver.screen, Play)


def test_a_slow_tap_on_a_day_plays_it(driver, hand):
    entered = []
    today = date(2031, 3, 4)
    calendar = Calendar(today, lambda: today, lambda _: {today: None, date(2031, 3, 3): None}, entered.append, list)
    driver.window.show(calendar)
    hand.hold(calendar.widgets()[-1].rect.center)
    assert entered == [date(2031, 3, 3)]


def test_a_pack_in_the_library_is_played_past_its_opening_words_and_removed(
    driver, start, hand, pack, tmp_path_factory
):
    sent = tmp_path_factory.mktemp("sent")
    saved(sent, BUSY_ROOM, "only.xml")
    chapter = '<chapter title="Dawn" opening="Come in."><room file="only.xml" x="0" y="0"/></chapter>'
    (sent / "pack.xml").write_text(f'<pack format="1" title="Dawn">{chapter}</pack>')
    start(pack)

    def visit(*names):
        for name in names:
            hand.press(name)
            driver.settle()
            assert faults_of(driver.screen, FINGERTIP) == [], name

    visit("Library")
    driver.drop(sent)
    visit("Play", "Begin", "Go in")
    assert driver.screen.game.puzzle.chambers
    visit("menu", "Title screen", "Library", "Remove", "Remove")
    assert driver.screen.entries == []


def test_a_long_wait_can_be_given_up(driver, hand):
    given_up = Event()
    driver.window.show(Waiting(pygame.Surface((1, 1)), given_up.wait, lambda _: None, given_up.set))
    try:
        hand.rest(0.4)
        hand.press("Give up")
        assert given_up.is_set()
    finally:
        given_up.set()


def test_a_finger_that_is_down_as_the_screen_changes_does_nothing_on_the_next(driver, start, hand, pack):
    application = start(pack)
    quit_row = hand.button("Quit").rect.center
    hand.choose("Map")
    hand.land(quit_row)
    application.show_title()
    hand.lift()
    assert isinstance(driver.screen, FrontTitle)
    assert driver.window.open
