"""The key bar says what works now, and a gamepad reaches all of it."""

import pygame
import pytest
from helpers import FIRST_LIGHT, saved

from game.ui.input.controls import REBINDABLE, Action, Scope
from game.ui.menus.menu import Menu
from game.ui.menus.settings_menu import KeyMenu
from game.ui.play.timing.time_controls import Pace

SPARES = '<tray><mirror angle="45"/><filter passes="red"/></tray>'
PULSING = '<laser x="2" y="16" period="2"/>'


def bar(driver):
    return dict(driver.screen.prompts())


def push(driver, axis, value=32767):
    driver.send(pygame.CONTROLLERAXISMOTION, axis=axis, value=value)


def commands(driver):
    driver.pad(pygame.CONTROLLER_BUTTON_START)
    return [button.choice.name.split("\n")[0] for button in driver.screen.popup.buttons]


def command(driver, name):
    for _ in range(commands(driver).index(name)):
        driver.pad(pygame.CONTROLLER_BUTTON_DPAD_RIGHT)
    driver.pad(pygame.CONTROLLER_BUTTON_A)


def test_it_follows_each_popup_and_mode(driver, play):
    play(FIRST_LIGHT + SPARES + PULSING)
    driver.key("tab")
    usual = bar(driver)
    assert (usual["Q E"], usual["B"], usual["P"]) == ("turn", "aim its beam", "pause")
    for key, arrows in {"t": "choose", "b": "aim the beam", "i": "look around", "n": "move the view"}.items():
        driver.key(key)
        assert bar(driver)["Arrows"] == arrows
        assert "B" not in bar(driver)
        driver.key("escape")
        assert bar(driver) == usual
    driver.key("p")
    assert bar(driver)["P"] == "run"


def test_in_a_drag_it_names_no_key_that_the_drag_shuts_out(driver, play):
    play(FIRST_LIGHT + SPARES)
    driver.send(pygame.MOUSEBUTTONDOWN, pos=driver.screen.tray.slots[0].center, button=1)
    driver.point(driver.at(25, 12))
    assert set(bar(driver)) <= {"Let go", "Wheel", "Shift", "Drag"}


def test_it_offers_nothing_for_a_piece_that_has_melted(driver, play):
    hot = '<laser x="2" y="9"/><intensifier x="5" y="9" angle="90"/><target x="3" y="3"/>'
    game = play(hot + '<mirror x="16" y="9" angle="45" allow="rotate" melts="0.2"/>')
    assert "Q E" in bar(driver)
    driver.wait(0.5)
    assert not game.board.poses[3].placed
    assert not {"Q E", "Enter"} & set(bar(driver))


def test_chords_aim_pause_look_and_redo_and_the_bar_names_them(driver, play):
    game = play(FIRST_LIGHT + PULSING)
    screen = driver.screen
    driver.pad(pygame.CONTROLLER_BUTTON_LEFTSHOULDER)
    driver.pad(pygame.CONTROLLER_BUTTON_Y)
    assert (bar(driver)["LT+A"], bar(driver)["LT+RT"], bar(driver)["Start"]) == ("aim its beam", "pause", "more")
    push(driver, pygame.CONTROLLER_AXIS_TRIGGERLEFT)
    driver.pad(pygame.CONTROLLER_BUTTON_Y)
    driver.pad(pygame.CONTROLLER_BUTTON_LEFTSHOULDER)
    assert game.board.poses[1].angle == pytest.approx(21.1)
    driver.pad(pygame.CONTROLLER_BUTTON_A)
    assert screen.piece_controller.key_mode
    push(driver, pygame.CONTROLLER_AXIS_TRIGGERRIGHT)
    assert screen.time_controls.is_paused
    driver.pad(pygame.CONTROLLER_BUTTON_RIGHTSTICK)
    assert screen.explainer.tour


def test_the_menu_of_commands_holds_only_what_works(driver, play):
    play(FIRST_LIGHT)
    assert commands(driver) == ["Aim the beam", "Look at things", "Zoom in", "Play the whole answer", "Restart"]


def test_every_action_of_play_has_a_button_a_chord_or_a_command(driver, begin, tmp_path):
    begin(saved(tmp_path, FIRST_LIGHT + PULSING + '<chamber x="25" y="10"/>'))
    command(driver, "Slower")
    assert driver.screen.time_controls.pace == Pace.SLOW
    command(driver, "Zoom in")
    offered = commands(driver)
    in_play = [action for action in Action if action.scope & Scope.PLAY]
    left_out = {action for action in in_play if not (action.pad or action.chord or action.words in offered)}
    # These are in the pause menu and the settings, and Back leaves the editor's test.
    assert left_out == {Action.COPY, Action.PASTE, Action.FULLSCREEN, Action.TEST}
    driver.pad(pygame.CONTROLLER_BUTTON_A)
    assert isinstance(driver.screen, Menu)
    driver.pad(pygame.CONTROLLER_BUTTON_START)
    assert driver.screen.navigator.is_away


def test_the_stick_points_straight_at_a_command(driver, play):
    play(FIRST_LIGHT + PULSING)
    commands(driver)
    push(driver, pygame.CONTROLLER_AXIS_LEFTX, -32767)
    push(driver, pygame.CONTROLLER_AXIS_LEFTX, 0)
    popup = driver.screen.popup
    assert popup.chosen is min(popup.buttons, key=lambda button: button.centre[0])


@pytest.mark.parametrize(("size", "text_scale"), [((1280, 720), 1), ((800, 600), 1.5), ((640, 400), 1.5)])
def test_the_list_of_keys_holds_every_action_at_a_readable_size(driver, size, text_scale):
    driver.window.context.settings.text_scale = text_scale
    menu = KeyMenu(driver.window, back=list, behind=None)
    driver.window.show(menu)
    menu.resize(size)
    seen = set()
    while not seen >= {row.text for row in menu.rows}:
        seen |= {row.text for row in menu.rows}
        assert all(row.rect.height >= 36 and menu.rect.contains(row.rect) for row in menu.rows)
        next(row for row in menu.rows if row.text == "More keys").confirm()
    assert seen >= {action.words for action in REBINDABLE}
