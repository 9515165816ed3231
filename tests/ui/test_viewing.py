"""Chambers from outside and inside, and zooming and panning, by real events."""

import gc
import itertools
import random
from types import SimpleNamespace

import numpy as np
import pygame
import pytest
from helpers import FIRST_LIGHT, document

from game.ui.viewing import projector
from game.view.paint.sketch import Sketch
from game.view.room import RoomView

DOLLS = """
<target x="2" y="2" needs="blue"/>
<mirror id="hall" x="4" y="14" allow="move rotate"/>
<chamber id="box" x="20" y="9" width="14" height="10" zoom="2">
  <mirror id="lid" x="5" y="10" length="3" allow="move rotate resize"/>
  <chamber id="doll" x="19" y="10" width="14" height="12" zoom="2">
    <mirror id="heart" x="14" y="12" length="4" allow="move rotate resize"/>
    <tray><prism id="spare" allow="move rotate"/></tray>
  </chamber>
</chamber>
"""
TRAM = """
<target x="2" y="2" needs="blue"/>
<chamber id="tram" x="8" y="9" width="8" height="5">
  <motor by="14,0" period="6"/>
  <mirror id="m" x="16" y="10" length="4" allow="move rotate"/>
</chamber>
"""
FIELD = '<target x="2" y="2" needs="blue"/><mirror id="a" x="100" y="60" allow="move rotate"/>'
FIELD += '<mirror id="b" x="180" y="100" allow="move rotate"/>'
LARGE = 'width="200" height="120"'


@pytest.fixture(autouse=True)
def counted_time(monkeypatch):
    """Each step of making a view takes a millisecond, on any machine."""
    steps = itertools.count()
    monkeypatch.setattr(projector, "time", SimpleNamespace(perf_counter=lambda: next(steps) / 1000))


def pose_of(game, name):
    return game.board.poses[game.puzzle.index_of[name]]


def camera_of(driver, room=""):
    return driver.screen.room_display.cameras[room]


def settle(driver):
    for _ in range(300):
        driver.window.frame(0.1)
        if not driver.screen.room_display.busy:
            return
    pytest.fail("the view never came to rest")


def spin(driver, spot, notches):
    driver.point(spot)
    driver.send(pygame.MOUSEWHEEL, x=0, y=notches, precise_y=notches)


def zoom(driver, spot, *spins):
    driver.send(pygame.KEYDOWN, key=pygame.K_LCTRL, mod=pygame.KMOD_LCTRL)
    for notches in spins:
        spin(driver, spot, notches)
    driver.send(pygame.KEYUP, key=pygame.K_LCTRL, mod=0)
    settle(driver)


def is_in_view(driver, spot):
    return driver.screen.room_display.area.collidepoint(spot)


def pixels(surface, area):
    return pygame.surfarray.array3d(surface.subsurface(area)).astype(int)


@pytest.mark.parametrize(("name", "room"), [("lid", "box"), ("heart", "doll")])
def test_a_piece_in_a_chamber_is_moved_turned_and_resized_from_outside(driver, play, name, room):
    game = play(DOLLS)
    home = camera_of(driver)
    before = pose_of(game, name)
    driver.drag(driver.at(before.x, before.y, room), driver.at(before.x + 1, before.y + 3, room))
    assert pose_of(game, name)[:2] == pytest.approx((before.x + 1, before.y + 3), abs=0.15)

    handles = driver.screen.piece_controller.handles(game.puzzle.index_of[name])
    centre = pygame.Vector2(handles.centre)
    assert handles.knob >= 12
    driver.drag(handles.resize, tuple(handles.resize + (handles.resize - centre).normalize() * 8))
    assert pose_of(game, name).size > before.size
    turn = driver.screen.piece_controller.handles(game.puzzle.index_of[name]).turn
    driver.drag(turn, tuple(centre + (turn - centre).rotate(-40)))
    assert pose_of(game, name).angle == pytest.approx(40, abs=0.2)
    settle(driver)
    assert camera_of(driver) == home


def test_a_spare_goes_into_its_own_room_from_outside(driver, play):
    game = play(DOLLS)
    driver.drag(driver.screen.tray.slots[0].center, driver.at(4, 4), driver.at(6, 18, "doll"))
    assert pose_of(game, "spare").placed
    assert pose_of(game, "spare")[:2] == pytest.approx((6, 18), abs=0.2)
    assert driver.screen.room_display.room == ""


def test_a_chamber_that_melts_is_left_and_takes_no_spares(driver, play):
    spare = '<tray><mirror id="spare" allow="move"/></tray>'
    heat = '<laser x="2" y="9"/><intensifier x="5" y="9" angle="90"/>'
    game = play(f'{heat}<target x="2" y="2"/><chamber id="c" x="12" y="9" melts="1">{spare}</chamber>')
    driver.key("c")
    driver.wait(2, 20)
    assert driver.screen.room_display.room == ""
    driver.drag(driver.screen.tray.slots[0].center, driver.at(12, 9))
    assert not pose_of(game, "spare").placed


def test_going_in_is_gradual_and_keeps_the_outer_room_in_view(driver, play):
    play(DOLLS)
    home = camera_of(driver)
    driver.click(driver.at(4, 4, "doll"))
    scales = [home.scale]
    for _ in range(40):
        driver.window.frame(1 / 60)
        scales.append(camera_of(driver).scale)
    assert all(1 <= later / earlier < 1.07 for earlier, later in itertools.pairwise(scales))
    assert scales[-1] > 2 * home.scale
    assert driver.screen.room_display.room == "doll"
    assert is_in_view(driver, driver.at(5, 10, "box"))

    rooms = []
    for _ in range(2):
        driver.key("escape")
        rooms.append(driver.screen.room_display.room)
    settle(driver)
    assert rooms == ["box", ""]
    assert camera_of(driver) == home


def test_with_reduced_motion_the_view_jumps(driver, play):
    play(DOLLS)
    driver.window.context.settings.reduced_motion = True
    driver.key("c")
    assert driver.screen.room_display.steering.shot == driver.screen.room_display.framing_of("box")


def test_the_view_rides_with_a_moving_chamber(driver, play):
    game = play(TRAM)
    driver.key("c")
    settle(driver)
    inside = camera_of(driver, "tram")
    x = pose_of(game, "tram").x
    driver.drag(driver.at(16, 10, "tram"), driver.at(20, 10, "tram"))
    driver.wait(1)
    assert pose_of(game, "tram").x != x
    assert camera_of(driver, "tram") == inside
    assert not driver.screen.room_display.busy
    assert pose_of(game, "m").x == pytest.approx(20, abs=0.1)


def test_the_deepest_chambers_can_be_entered_and_played(driver, play):
    body = '<mirror id="m" x="5" y="5" allow="move"/><target x="8" y="8" needs="red"/><door x="2" y="5" wire="s"/>'
    for depth in range(15):
        body = f'<chamber id="c{depth}" x="5" y="5" width="1" height="1" zoom="10">{body}</chamber>'
    game = play(f'<switch id="s" x="20" y="9"/>{body}<mirror x="20" y="3" allow="move"/>')
    while driver.screen.piece_controller.selected != game.puzzle.index_of["m"]:
        driver.key("tab")
    settle(driver)
    driver.drag(driver.at(5, 5, "c0"), driver.at(6, 3, "c0"))
    assert pose_of(game, "m")[:2] == pytest.approx((6, 3), abs=0.05)
    driver.key("f")
    settle(driver)
    assert driver.screen.room_display.steering.is_home


def test_the_wheel_zooms_about_the_pointer_unless_it_has_a_piece_to_turn(driver, play):
    game = play(DOLLS)
    home = camera_of(driver)
    spot = driver.at(7, 6)
    spin(driver, spot, 3)
    settle(driver)
    assert camera_of(driver).scale == pytest.approx(home.scale * 1.2**3)
    assert driver.at(*home.to_world(*spot)) == pytest.approx(spot, abs=1)

    driver.key("f")
    settle(driver)
    driver.wait(1)
    spin(driver, driver.at(4, 14), 1)
    assert pose_of(game, "hall").angle == 1
    assert camera_of(driver) == home
    zoom(driver, driver.at(4, 14), 2)
    assert pose_of(game, "hall").angle == 1
    assert camera_of(driver).scale > home.scale


@pytest.mark.parametrize("button", [pygame.BUTTON_LEFT, pygame.BUTTON_MIDDLE])
def test_the_floor_goes_with_the_pointer_and_the_room_is_never_lost(driver, play, button):
    play(FIELD, LARGE)
    home = camera_of(driver)
    zoom(driver, (640, 360), 8)
    held = camera_of(driver).to_world(300, 200)
    driver.drag((300, 200), (350, 260), (500, 300), button=button)
    assert driver.at(*held) == (500, 300)
    for _ in range(8):
        driver.drag((100, 100), (1100, 600), button=button)
    assert driver.at(0, 120) == pytest.approx(driver.screen.room_display.area.center, abs=1)
    zoom(driver, (100, 100), -9, -9)
    assert camera_of(driver) == home


def test_buttons_zoom_and_lead_back(driver, play):
    play(FIELD, LARGE)
    home = camera_of(driver)

    def buttons(**looks):
        return [each for each in driver.screen.widgets() if looks.items() <= vars(each).items()]

    assert not buttons(text="Whole room")
    driver.click(buttons(icon="plus")[0].rect.center)
    settle(driver)
    assert camera_of(driver).scale == pytest.approx(home.scale * 1.2**2)
    driver.click(buttons(text="Whole room")[0].rect.center)
    settle(driver)
    assert camera_of(driver) == home


def test_keys_zoom_about_the_selected_piece_and_pan_without_moving_it(driver, play):
    game = play(FIELD, LARGE)
    driver.key("tab", times=2)
    spot = driver.at(180, 100)
    driver.key("=", hold=1)
    settle(driver)
    assert camera_of(driver).scale > 15
    assert driver.at(180, 100) == pytest.approx(spot, abs=1)

    driver.key("n")
    driver.key("left")
    settle(driver)
    assert driver.at(180, 100)[0] == pytest.approx(spot[0] + 90, abs=1)
    assert pose_of(game, "b").x == 180
    driver.key("escape")
    driver.key("left")
    assert pose_of(game, "b").x < 180


def test_the_gamepad_alone_zooms_pans_and_leads_back(driver, play):
    play(FIELD, LARGE)
    home = camera_of(driver)
    chord = pygame.CONTROLLER_AXIS_TRIGGERLEFT, pygame.CONTROLLER_AXIS_RIGHTX
    for value in (32767, 0):
        for axis in chord:
            driver.send(pygame.CONTROLLERAXISMOTION, axis=axis, value=value)
    settle(driver)
    assert camera_of(driver).scale == pytest.approx(home.scale * 1.2**2)

    driver.pad(pygame.CONTROLLER_BUTTON_START)
    for _ in range(20):
        if driver.screen.popup.chosen.choice.name != "Move the view":
            driver.pad(pygame.CONTROLLER_BUTTON_X)
    driver.pad(pygame.CONTROLLER_BUTTON_A, pygame.CONTROLLER_BUTTON_RIGHTSHOULDER, pygame.CONTROLLER_BUTTON_DPAD_UP)
    settle(driver)
    middle = driver.screen.room_display.area.center
    assert camera_of(driver).scale == pytest.approx(home.scale * 1.2**4)
    assert camera_of(driver).to_world(*middle)[1] > home.to_world(*middle)[1] + 5

    driver.pad(pygame.CONTROLLER_BUTTON_B, pygame.CONTROLLER_BUTTON_B)
    settle(driver)
    assert camera_of(driver) == home


def test_the_view_follows_keys_tab_and_undo(driver, play):
    game = play(FIELD, LARGE)
    zoom(driver, driver.at(100, 60), 9, 6)
    driver.key("tab")
    driver.key("left", hold=4)
    settle(driver)
    assert pose_of(game, "a").x < 82
    assert is_in_view(driver, driver.at(*pose_of(game, "a")[:2]))
    driver.key("tab")
    settle(driver)
    assert is_in_view(driver, driver.at(180, 100))
    driver.key("z")
    settle(driver)
    assert is_in_view(driver, driver.at(100, 60))


def test_a_piece_held_at_the_edge_scrolls_the_view_and_stays_in_hand(driver, play):
    game = play(FIELD, LARGE)
    zoom(driver, driver.at(100, 60), 9, 3)
    edge = 1278, driver.at(100, 60)[1]
    reach_without_scrolling = camera_of(driver).to_world(*edge)[0]
    driver.send(pygame.MOUSEBUTTONDOWN, pos=driver.at(100, 60), button=1)
    driver.point(edge)
    driver.wait(1.5)
    assert pose_of(game, "a").x > reach_without_scrolling + 10
    assert driver.at(*pose_of(game, "a")[:2]) == pytest.approx(edge, abs=2)


def test_a_new_window_size_keeps_the_place(driver, play):
    play(DOLLS)
    zoom(driver, driver.at(10, 10, "doll"), 9)
    display = driver.screen.room_display
    room = display.room
    middle = camera_of(driver).to_world(*display.area.center)
    driver.window.native.size = 900, 700
    settle(driver)
    assert display.area.width == 900
    assert display.room == room == "doll"
    assert camera_of(driver).to_world(*display.area.center) == pytest.approx(middle, abs=0.05)


def test_at_rest_the_picture_is_that_of_a_fresh_view_and_in_motion_it_is_like_it(driver, play):
    game = play(DOLLS + FIRST_LIGHT)
    driver.window.context.settings.reduced_motion = True
    display = driver.screen.room_display
    window = driver.window.native.get_surface()
    shown = display.area.move_to(width=1000).inflate(0, -4)
    rng = random.Random(1)

    def difference():
        fresh = pygame.Surface(window.size, depth=32)
        view = RoomView(game, camera_of(driver), window.get_rect(), theme=driver.window.context.theme)
        view.draw(fresh, 0.37)
        return np.abs(pixels(window, shown) - pixels(fresh, shown))

    for _ in range(3):
        spin(driver, (rng.randrange(300, 500), rng.randrange(380, 420)), 1)
        driver.point((5, 5))
        assert display.busy
        assert difference().mean() < 3
        settle(driver)
        driver.window.frame(0)
        assert difference().max() == 0


def test_no_frame_draws_a_whole_crowd_and_views_do_not_pile_up(driver, play, monkeypatch):
    crowd = '<repeat count="20" step="0,5"><repeat count="30" step="6,0"><mirror x="9" y="9"/></repeat></repeat>'
    play(f'<target x="2" y="2" needs="blue"/>{crowd}', LARGE)
    driver.wait(0.1, 1)
    sprites = []
    sprite = Sketch.sprite
    monkeypatch.setattr(Sketch, "sprite", lambda *arguments: sprites.append(1) or sprite(*arguments))
    gc.collect()
    views_before = sum(type(each) is RoomView for each in gc.get_objects())
    for notches in (1, 9, 9, -4):
        counts = []
        spin(driver, (640, 360), notches)
        while driver.screen.room_display.busy:
            sprites.clear()
            driver.window.frame(1 / 60)
            counts.append(len(sprites))
            assert len(counts) < 20_000
        assert max(counts) < 300  # half of the crowd
        assert notches != 1 or sum(counts) >= 500
    assert sum(type(each) is RoomView for each in gc.get_objects()) <= views_before + 1


def test_the_editor_zooms_about_the_pointer_and_cannot_lose_the_room(driver, edit):
    viewport = edit(document(FIRST_LIGHT)).canvas.viewport
    spot = viewport.area.center[0] + 100, viewport.area.center[1]
    point = viewport.camera.to_world(*spot)
    spin(driver, spot, 4)
    assert viewport.camera.to_screen(*point) == pytest.approx(spot, abs=1)
    for _ in range(10):
        driver.drag(spot, (5, 5), button=pygame.BUTTON_MIDDLE)
    edit.until(lambda: not viewport.busy)
    assert viewport.view.camera == viewport.camera
    assert viewport.view.rect.width > 50
