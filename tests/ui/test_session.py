import pygame
import pytest
from helpers import FIRST_LIGHT, document, game_of, saved

from game.cli import main
from game.puzzle.packs.decor import DEFAULT_DECOR
from game.puzzle.packs.opening import open_pack
from game.saves.progress import Progress
from game.saves.store import Store
from game.ui.app.window import Window
from game.ui.input.controls import Action
from game.ui.map.world_map import WorldMap
from game.ui.menus.menu import Menu
from game.ui.play import sharing
from game.ui.play.play import Play
from game.view.theme import STANDARD_THEME

SPARE = (
    FIRST_LIGHT.replace('x="16" y="4" ', "")
    .replace("<mirror", "<tray><mirror")
    .replace('"rotate"/>', '"rotate"/></tray>')
)
BOXED = '<chamber id="c" x="20" y="9"><mirror id="in" x="9" y="9" allow="rotate"/></chamber>'


def win(driver):
    driver.key("q", times=25)
    driver.wait(0.8)
    assert driver.screen.game.solved
    driver.key("space")  # skips the celebration


def test_wins_lead_on_to_the_ending(driver, begin, pack):
    application = begin(pack)
    assert application.progress.open_rooms(False) == [0, 1, 2]
    driver.choose("Begin")
    for number in range(5):
        assert application.room_session.at == number
        win(driver)
        driver.key("return")
        driver.wait(2)
    assert driver.screen.script.title == "Well lit"


def test_continue_resumes_the_room_with_its_undo_history(driver, begin, pack):
    application = begin(pack)
    application.play(1)
    driver.key("q", times=3)
    driver.key("z")
    assert application.save()
    begin(pack)
    driver.choose("Continue")
    game = driver.screen.game
    assert (game.puzzle.id, game.board.poses[1].angle, len(game.history.undoable), game.history.can_redo) == (
        "1",
        22,
        2,
        True,
    )


def test_only_the_last_press_in_a_transition_counts(driver, begin, pack):
    begin(pack)
    driver.key("return")
    driver.key("q", times=5)
    driver.key("e")
    assert driver.screen.game.board.poses[1].angle == 20
    driver.wait(1)
    assert driver.screen.game.board.poses[1].angle == 19


def test_the_map_shows_what_is_open_and_a_setting_opens_the_rest(driver, begin, pack):
    begin(pack)
    driver.choose("Map")
    assert (type(driver.screen), list(driver.screen.shown)) == (WorldMap, [0, 1, 2])
    driver.key("escape")
    driver.wait(0.5)
    for text in ("Settings", "Open all rooms", "Back", "Map"):
        driver.choose(text)
    driver.key("right", times=4)
    driver.key("return")
    assert driver.screen.game.puzzle.id == "4"


def test_a_gamepad_alone_takes_a_spare_and_wins(driver, begin, tmp_path):
    begin(saved(tmp_path, SPARE.replace('y="4" color', 'y="9" color')))
    driver.send(pygame.CONTROLLERAXISMOTION, axis=pygame.CONTROLLER_AXIS_TRIGGERRIGHT, value=32767)
    driver.pad(pygame.CONTROLLER_BUTTON_A)
    driver.pad(*[pygame.CONTROLLER_BUTTON_LEFTSHOULDER] * 25)
    driver.wait(0.8)
    assert driver.screen.game.solved
    driver.pad(pygame.CONTROLLER_BUTTON_A)  # skips the celebration
    driver.pad(pygame.CONTROLLER_BUTTON_START)
    driver.pad(pygame.CONTROLLER_BUTTON_A)
    assert isinstance(driver.screen, Menu)


def test_the_radial_menu_puts_a_spare_at_the_pointer(driver, begin, tmp_path):
    begin(saved(tmp_path, SPARE))
    driver.click(driver.at(20, 6), button=3)
    driver.click(driver.screen.popup.buttons[0].rect.center)
    assert driver.screen.game.board.poses[1][:2] == pytest.approx((20, 6), abs=0.05)


def test_keys_are_rebound_for_good_and_follow_the_layout(driver, begin, pack):
    application = begin(pack)
    for text in ("Settings", "Keys", Action.TURN_LEFT.words):
        driver.choose(text)
    driver.key("e")
    application.save()
    begin(pack).play(0)
    driver.key("e", times=2)
    for kind in (pygame.KEYDOWN, pygame.KEYUP):  # the key where Q would be, on a Russian layout
        driver.send(kind, key=ord("й"), scancode=pygame.KSCAN_Q, mod=0, unicode="й")
    assert driver.screen.game.board.poses[1].angle == 21


def test_a_solution_is_copied_pasted_and_pictured(driver, begin, pack, monkeypatch, tmp_path_factory):
    pictures = tmp_path_factory.mktemp("pictures")
    monkeypatch.setattr(sharing.platformdirs, "user_pictures_path", lambda: pictures)
    application = begin(pack)
    application.play(0)
    win(driver)
    driver.key("c", pygame.KMOD_LCTRL)
    driver.key("escape")
    driver.choose("Save a picture")
    assert [pygame.image.load(path).size for path in pictures.rglob("*.png")] == [(1920, 1080)]
    application.play(1)
    driver.key("v", pygame.KMOD_LCTRL)
    driver.wait(2, 20)
    assert application.progress.is_won(1)


def test_chambers_are_entered_by_click_or_by_key(driver, begin, tmp_path):
    begin(saved(tmp_path, BOXED))
    rooms = []
    for act in (lambda: driver.click(driver.at(20, 9)), lambda: driver.key("escape"), lambda: driver.key("c")):
        act()
        driver.wait(1)
        rooms.append(driver.screen.room_display.room)
    assert rooms == ["c", "", "c"]


def test_a_saved_file_is_reloaded_and_a_broken_one_shows_its_errors(driver, begin, tmp_path):
    begin(path := saved(tmp_path, FIRST_LIGHT))
    path.write_text(document("<miror/>"))
    driver.wait(1)
    assert ("mirror" in driver.screen.errors[0], len(driver.screen.game.puzzle.pieces)) == (True, 3)
    path.write_text(document(FIRST_LIGHT.replace('angle="20"', 'angle="70"')))
    driver.wait(1)
    assert (driver.screen.errors, driver.screen.game.board.poses[1].angle) == ([], 70)


def test_a_dropped_file_opens(driver, begin, pack):
    begin(pack)
    driver.drop(pack / "3.xml")
    assert driver.screen.game.puzzle.id == "3"


def test_a_crash_saves_first_and_says_where_the_log_is(tmp_path, user_folders, monkeypatch, capsys):
    def move_and_fail(play, _):
        play.press(Action.TURN_LEFT)
        raise RuntimeError("a fault")

    path = saved(tmp_path, FIRST_LIGHT)
    monkeypatch.setattr(Play, "update", move_and_fail)
    monkeypatch.setattr(Window, "farewell", lambda *_: None)
    pygame.display.init()
    pygame.event.clear()
    assert main(["play", str(path)]) == 70
    assert str(user_folders / "crash.log") in capsys.readouterr().err
    assert "a fault" in (user_folders / "crash.log").read_text()
    assert Progress(open_pack(path), Store(user_folders)).game(0).board.poses[1].angle == 21


def test_a_picture_never_replaces_a_file(monkeypatch, tmp_path):
    monkeypatch.setattr(sharing.platformdirs, "user_pictures_path", lambda: tmp_path)
    monkeypatch.setattr(sharing.time, "strftime", lambda _: "now")
    game = game_of(FIRST_LIGHT)
    sharing.save_picture(game, DEFAULT_DECOR, theme=STANDARD_THEME)
    (first,) = tmp_path.rglob("*.png")
    first.write_text("mine")
    words = sharing.save_picture(game, DEFAULT_DECOR, theme=STANDARD_THEME)
    second = first.with_stem(f"{first.stem}-2")
    assert (first.read_text(), pygame.image.load(second).size, words) == ("mine", (1920, 1080), f"Saved as {second}")


def test_a_slider_follows_the_pointer_beyond_its_row_and_the_arrows(driver, begin, pack):
    begin(pack)
    driver.choose("Settings")
    settings = driver.window.context.settings
    effects = driver.screen.rows[1]
    driver.click((effects.rect.left + 30, effects.rect.centery))
    assert settings.effects == 0.8
    driver.drag(effects.bar.center, (0, 700))
    driver.key("right")
    assert (settings.volume, settings.effects) == (0.8, 0.1)
