"""Each control is taught once, where it helps."""

import pygame
import pytest
from helpers import FIRST_LIGHT, saved

from game.saves.settings import load_settings, save_settings
from game.saves.store import Store
from game.ui.play.explaining.lessons import LESSONS
from game.ui.play.explaining.pictures import tip_text

BARE = '<laser x="2" y="4" color="red"/><target x="28" y="14"/>'
BOARD = '<sockets id="s" points="10,9 14,9"/>'
PLUGGED = '<mirror x="{}" y="9" length="2" sockets="s" allow="move"/>'
ROOMS = {
    "notches": '<mirror x="10" y="9" allow="rotate" angle-step="45"/>',
    "swapping": BOARD + PLUGGED.format(10) + PLUGGED.format(14),
    "settling": '<tray><mirror angle="45"/></tray>',
    "aiming": '<mirror x="16" y="4" angle="60" allow="rotate"/>',
    "chambers": '<chamber id="box" x="16" y="10"><mirror x="9" y="9" allow="rotate"/></chamber>',
    "pausing": '<laser x="2" y="16" period="2"/>',
    "speed": '<cell x="9" y="9"/>',
    "gliding": '<mirror x="16" y="4" angle="45" allow="move rotate"/>',
    "zooming": '<chamber x="16" y="10"><chamber x="9" y="7"/></chamber>',
    "picking-out": '<splitter x="16" y="4" angle="45"/>',
    "inspecting": '<pit x="16" y="10" width="2" height="2"/>',
    "bypassing": '<mirror x="16" y="10" allow="move"/>',
}
KEYS = {
    "notches": ["q"],
    "swapping": ["tab", "right"],
    "aiming": ["b"],
    "chambers": ["c"],
    "pausing": ["p"],
    "speed": ["]"],
    "gliding": ["v"],
    "zooming": ["="],
    "picking-out": ["i", *["tab"] * 5],
    "inspecting": ["i"],
}


def tip(driver):
    driver.wait(2, 2)
    return driver.screen.teacher.words


def know_all_but(driver, name):
    driver.window.context.settings.taught = [lesson.name for lesson in LESSONS if lesson.name != name]


@pytest.mark.parametrize("name", [lesson.name for lesson in LESSONS])
def test_a_tip_comes_where_it_helps_and_goes_when_it_is_followed(driver, play, name):
    know_all_but(driver, name)
    play(BARE)
    assert not tip(driver)
    play(BARE + ROOMS[name])
    assert tip(driver)
    if name == "bypassing":
        driver.key("up", mod=pygame.KMOD_LSHIFT)
    elif name == "settling":
        driver.drag(driver.screen.tray.slots[0].center, driver.at(12, 4.2))
    else:
        for key in KEYS[name]:
            driver.key(key)
    assert not tip(driver)
    assert name in driver.window.context.settings.taught


def test_a_tip_names_the_players_own_gesture_key_or_button(driver, play):
    driver.window.context.settings.keys = {"AIM": pygame.K_x}
    play(FIRST_LIGHT)
    assert tip(driver).startswith("Drag the beam")
    driver.key("tab")
    assert tip(driver).startswith("Press X ")
    driver.send(pygame.CONTROLLERBUTTONDOWN, button=pygame.CONTROLLER_BUTTON_X)
    assert tip(driver).startswith("Press LT+A ")


@pytest.mark.parametrize(("size", "text_scale"), [((1280, 720), 1), ((800, 600), 1.5)])
def test_every_tip_fits_its_place_which_is_off_the_room_and_the_tray(driver, play, size, text_scale):
    context = driver.window.context
    context.settings.text_scale = text_scale
    play(FIRST_LIGHT + ROOMS["settling"])
    screen = driver.screen
    screen.resize(size)
    screen.update(2)
    place = screen.teacher.rect
    assert screen.teacher.words
    assert place.collidelist([screen.room_display.area, screen.tray.rect]) == -1
    for context.on_keys, context.on_gamepad in ((False, False), (True, False), (False, True)):
        for lesson in LESSONS:
            words = lesson(screen._parts).words(context)
            assert tip_text(words, place.width, screen.look).height <= place.height, words


def test_a_tip_that_is_put_away_stays_away_in_the_next_sitting(driver, begin, tmp_path):
    path = saved(tmp_path, FIRST_LIGHT)
    application = begin(path)
    assert tip(driver)
    driver.click(driver.screen.teacher.widgets()[0].rect.center)
    assert application.save()
    begin(path)
    assert not tip(driver)


def test_two_windows_both_keep_what_they_taught(user_folders):
    stores = [Store(user_folders), Store(user_folders)]
    for store, settings, name in zip(stores, list(map(load_settings, stores)), ("aiming", "speed"), strict=True):
        settings.taught.append(name)
        save_settings(store, settings)
        assert store.flush()
    assert load_settings(Store(user_folders)).taught == ["aiming", "speed"]
