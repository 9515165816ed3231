"""Dense screens, trackpads, input methods, foreign keyboards and sound, as other systems have them."""

import threading

import pygame
import pytest
from helpers import FIRST_LIGHT

from game.puzzle.packs.opening import open_pack
from game.saves.progress import Progress
from game.saves.settings import Settings
from game.saves.store import Store
from game.ui.app.application import Application
from game.ui.app.background import in_background
from game.ui.app.screen import Screen
from game.ui.app.window import Window
from game.ui.input.controls import Action, Scope
from game.ui.input.presses import action_of
from game.ui.input.wheel import WholeNotches
from game.ui.widgets.form import Form, Section, TextRow

US_KEYS = "qwertyuiop[]asdfghjklzxcvbnm."
RUSSIAN_KEYS = "йцукенгшщзхъфывапролдячсмитью"
MARKS = {"[": "LEFTBRACKET", "]": "RIGHTBRACKET", ".": "PERIOD"}


class Sheet(Screen):
    def __init__(self):
        super().__init__()
        self.form = Form()
        self.form.lay_out(pygame.Rect(900, 100, 266, 400), 1)
        rows = [TextRow(number, "name", "Room 1", str, selects_all=number == 1) for number in range(30)]
        self.form.show_sections([Section("thing", rows)])

    def widgets(self):
        return [self.form]


@pytest.fixture
def form(driver):
    driver.window.show(Sheet())
    return driver.screen.form


@pytest.fixture
def dense(monkeypatch):
    monkeypatch.setattr(Window, "_density", 2)


def in_points(spot):
    return spot[0] / 2, spot[1] / 2


def scroll(driver, notches, times):
    for _ in range(times):
        driver.send(pygame.MOUSEWHEEL, precise_x=0.0, precise_y=notches)


def test_on_a_dense_screen_a_panel_scrolls_and_an_input_method_finds_its_field(driver, dense, form, monkeypatch):
    places = []
    monkeypatch.setattr(pygame.key, "set_text_input_rect", places.append)
    driver.point(in_points(form.rect.center))
    scroll(driver, -1, times=2)
    assert form.offset == 108
    field = form.field(8)
    driver.click(in_points(field.rect.center))
    assert field.focused
    assert places[-1] == pytest.approx([pixels / 2 for pixels in field.rect], abs=0.5)


@pytest.mark.parametrize("points", [(640, 400), (800, 600), (1280, 720)])
def test_a_dense_screen_shows_everything_at_the_same_size(points):
    plain = Screen()
    plain.resize(points)
    dense = Screen()
    dense.context.density = 2
    dense.resize((2 * points[0], 2 * points[1]))
    assert (dense.unit, dense.context.fingertip) == (2 * plain.unit, 2 * plain.context.fingertip)


def test_text_input_is_on_only_while_a_field_has_the_focus(monkeypatch, request):
    switches = [True]  # as SDL starts
    monkeypatch.setattr(pygame.key, "start_text_input", lambda: switches.append(True))
    monkeypatch.setattr(pygame.key, "stop_text_input", lambda: switches.append(False))
    driver = request.getfixturevalue("driver")
    form = request.getfixturevalue("form")
    ways_out = [lambda: driver.key("escape"), lambda: driver.click((5, 5)), lambda: driver.window.show(Screen())]
    for leave in ways_out:
        assert not switches[-1]
        driver.click(form.field(0).rect.center)
        assert switches[-1]
        leave()
    assert not switches[-1]


def test_a_word_that_an_input_method_composes_is_shown_and_keeps_the_keys(driver, form):
    field = form.field(0)
    driver.click(field.rect.move(-4, 0).midright)

    def picture():
        return pygame.image.tobytes(driver.window.native.get_surface().subsurface(field.rect), "RGB")

    driver.screen.draw = driver.screen.draw_widgets
    driver.wait(0.1, 1)
    before = picture()
    driver.send(pygame.TEXTEDITING, text="hika")
    assert picture() != before
    driver.key("backspace")
    driver.key("return")
    driver.send(pygame.TEXTINPUT, text="光")
    assert (field.focused, field.text) == (True, "Room 1光")


def test_the_first_click_selects_all_of_a_field_that_asks_for_that(driver, form):
    field = form.field(1)
    x, y = field.rect.center
    driver.drag((x, y), (x + 2, y))
    assert field.line.selected == "Room 1"
    driver.wait(1)
    driver.click((x, y))
    assert field.line.selected == ""


@pytest.mark.parametrize("scope", [Scope.PLAY, Scope.EDITOR])
@pytest.mark.parametrize("mod", [0, pygame.KMOD_LCTRL, pygame.KMOD_LCTRL | pygame.KMOD_LSHIFT])
def test_every_shortcut_works_on_a_russian_layout(scope, mod):
    def actions(keys):
        places = (getattr(pygame, f"KSCAN_{MARKS.get(name, name.upper())}") for name in US_KEYS)
        presses = zip(map(ord, keys), places, strict=True)
        events = (pygame.Event(pygame.KEYDOWN, key=key, scancode=place, mod=mod) for key, place in presses)
        return [action_of(event, Settings(), scope) for event in events]

    assert actions(RUSSIAN_KEYS) == actions(US_KEYS)
    assert Action.REDO in actions(RUSSIAN_KEYS)


def test_fractions_of_a_notch_add_up_and_turning_back_starts_afresh():
    notches = WholeNotches()
    assert [notches.after(0.1) for _ in range(19)] == [0] * 9 + [1] + [0] * 9
    assert [notches.after(each) for each in (-1, 2.5, 0.5)] == [-1, 2, 1]


def test_a_trackpad_zooms_the_map(driver, begin, pack):
    driver.window.native.size = (800, 500)
    application = begin(pack)
    driver.window.context.settings.reduced_motion = True
    driver.window.context.settings.map_zoom = 0
    application.show_map(back=list)
    scroll(driver, 0.25, times=4)
    assert driver.screen.zoom == 1


@pytest.mark.parametrize("is_held", [False, True])
@pytest.mark.usefixtures("undrawn")
def test_a_trackpad_turns_a_piece_without_leaving_the_snap_grid(driver, play, is_held):
    game = play(FIRST_LIGHT + '<mirror x="24" y="9" angle="90" allow="move rotate"/>')
    driver.window.context.settings.snap = True
    driver.point(driver.at(24, 9))
    if is_held:
        driver.send(pygame.MOUSEBUTTONDOWN, pos=driver.at(24, 9), button=1)
    angles = set()
    for _ in range(10):
        scroll(driver, 0.21, times=1)
        angles.add(game.board.poses[3].angle)
    assert angles == {90, 97.5, 105}


@pytest.mark.usefixtures("undrawn")
def test_shift_and_a_sideways_wheel_turn_finely(driver, play):
    game = play(FIRST_LIGHT)
    driver.send(pygame.KEYDOWN, key=pygame.K_LSHIFT, mod=pygame.KMOD_LSHIFT)
    driver.send(pygame.MOUSEWHEEL, precise_x=-1.0, precise_y=0.0)
    assert game.board.poses[1].angle == pytest.approx(20.1)


def test_the_mixer_opens_on_the_thread_that_will_close_it(driver, pack, user_folders, monkeypatch):
    threads = []
    open_mixer = pygame.mixer.init

    def open_and_note(**settings):
        threads.append(threading.current_thread())
        open_mixer(**settings)

    monkeypatch.setattr(pygame.mixer, "init", open_and_note)
    store = Store(user_folders)
    application = in_background(lambda: Application(driver.window, store, Progress(open_pack(pack), store))).result()
    application.begin()
    assert threads == [threading.main_thread()]
