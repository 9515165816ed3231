import itertools
import math

import pygame
import pytest
from helpers import FIRST_LIGHT

from game.optics import colors
from game.optics.tree import RayTree
from game.view.paint.sketch import polar

FREE = '<mirror id="m" x="10" y="9" allow="move rotate resize"/><wall x="14" y="9" width="1" height="8"/>'
SPARE = '<laser x="2" y="4"/><tray><mirror id="a" angle="45"/><mirror id="b" angle="45"/></tray>'


def test_the_turn_handle_wins_a_puzzle_in_one_undoable_drag(driver, play):
    game = play(FIRST_LIGHT)
    driver.click(driver.at(16, 4))
    handles = driver.screen.piece_controller.handles(1)
    driver.drag(handles.turn, *(polar(250, -90 - angle, handles.centre) for angle in (25, 35, 45)))
    driver.wait(1)
    assert game.solved
    driver.key("z")
    assert (game.board.poses[1].angle, game.history.can_undo) == (20, False)


def test_the_keyboard_alone_wins(driver, play):
    game = play(FIRST_LIGHT)
    driver.key("tab")
    driver.key("q", times=26)
    driver.key("e")
    driver.wait(1)
    assert (game.board.poses[1].angle, game.solved) == (45, True)


def test_shift_is_ten_times_finer(driver, play):
    game = play(FREE)
    for name in ("tab", "q", "up", "d"):
        driver.key(name, pygame.KMOD_LSHIFT)
    assert game.board.poses[0][:4] == pytest.approx((10, 9.01, 0.1, 3.01))
    driver.send(pygame.KEYDOWN, key=pygame.K_LSHIFT, mod=pygame.KMOD_LSHIFT)
    driver.drag(driver.at(10, 9), driver.at(5, 9))
    assert game.board.poses[0].x == pytest.approx(9.5, abs=0.01)


def test_a_held_key_accelerates_and_undoes_as_one(driver, play):
    game, turned = play(FREE), []
    for seconds in (1, 2):
        driver.key("q", hold=seconds)
        turned.append(game.board.poses[0].angle)
        driver.key("z")
    assert turned[1] > 3 * turned[0] > 15
    assert not game.history.can_undo


def test_keys_rest_a_piece_against_a_wall_and_then_hop_it_over(driver, play):
    game = play(FREE)
    driver.key("right", times=30)
    assert game.board.poses[0].x == pytest.approx(11.95, abs=1e-3)
    driver.key("right", times=35)
    assert game.board.poses[0].x == pytest.approx(16.5)


def test_arrows_follow_a_rail_round_its_bend(driver, play):
    game = play('<mirror x="4" y="4" allow="move" rail="4,4 5,4 5,9"/>')
    driver.key("right", times=15)
    driver.key("up", times=5)
    assert game.board.poses[0][:2] == pytest.approx((5, 4.5))


def test_snapping_and_the_resize_handle(driver, play):
    game = play(FREE)
    driver.key("g")
    driver.drag(driver.at(10, 9), driver.at(7.1, 5.4))
    x, y = driver.screen.piece_controller.handles(0).resize
    driver.drag((x, y), (x + 0.95 * driver.screen.view.camera.scale, y))
    assert game.board.poses[0][:4] == (7, 5.5, 0, 5)


def test_wheel_and_touchpad_turn_the_piece_under_the_pointer(driver, play):
    game = play(FREE)
    driver.point(driver.at(10, 9))
    for amount in (1.0, 0.25):
        driver.send(pygame.MOUSEWHEEL, y=int(amount), precise_y=amount)
        driver.send(pygame.MOUSEBUTTONDOWN, pos=(0, 0), button=4)
    assert game.board.poses[0].angle == 1.25


def test_spares_go_out_of_the_tray_and_back(driver, play):
    game = play(SPARE)
    slot = driver.screen.tray.slots[0].center
    driver.drag(slot, driver.at(16, 4))
    driver.click(slot)
    assert game.board.poses[1][:2] == pytest.approx((16, 4), abs=0.03)
    assert game.board.poses[2].placed
    driver.key("delete")
    driver.drag(driver.at(16, 4), slot)
    assert [pose.placed for pose in game.board.poses] == [True, False, False]
    driver.key("return")
    assert game.board.poses[1].placed


def test_losing_focus_ends_a_drag(driver, play):
    game = play(FREE)
    driver.send(pygame.MOUSEBUTTONDOWN, pos=driver.at(10, 9), button=1)
    driver.send(pygame.WINDOWFOCUSLOST)
    driver.point(driver.at(3, 3))
    assert not game.history.can_undo


@pytest.mark.parametrize("size", [(640, 400), (2560, 1080)])
def test_handles_stay_in_reach_in_every_corner(driver, play, size):
    driver.window.native.size = size
    for x, y, angle in itertools.product((0.3, 31.7), (0.3, 17.7), range(0, 360, 45)):
        play(f'<mirror x="{x}" y="{y}" angle="{angle}" length="0.5" allow="move rotate resize"/>')
        handles = driver.screen.piece_controller.handles(0)
        assert math.dist(handles.turn, handles.resize) > 2 * handles.knob
        for knob in (handles.turn, handles.resize):
            assert driver.screen.rect.inflate(-24, -100).collidepoint(knob)


@pytest.mark.parametrize("allow", ["move", "rotate", "resize"])
@pytest.mark.parametrize("snap", [False, True])
def test_a_click_that_slips_only_selects(driver, play, allow, snap):
    game = play(f'<mirror x="10.2" y="9.1" angle="3" allow="{allow}"/><mirror x="20" y="9" allow="move"/>')
    driver.window.context.settings.snap = snap
    x, y = driver.at(10.7, 9.1)
    driver.drag((x, y), (x + 1, y), (x + 2, y - 2))
    assert (driver.screen.piece_controller.selected, game.history.can_undo) == (0, False)


def test_a_drag_out_of_the_dead_zone_may_come_back_into_it(driver, play):
    game = play(FREE)
    x, y = driver.at(10, 9)
    driver.drag((x, y), (x - 20, y), (x - 2, y))
    assert game.board.poses[0].x == pytest.approx(10 - 2 / driver.screen.view.camera.scale, abs=0.01)


def test_a_frame_builds_the_tree_once_after_a_move_and_not_at_all_when_idle(driver, play, monkeypatch):
    game = play(FIRST_LIGHT)
    built = []
    build = RayTree.__init__

    def build_and_count(tree, *arguments):
        build(tree, *arguments)
        built.append(tree)

    monkeypatch.setattr(RayTree, "__init__", build_and_count)
    held = driver.screen.light
    driver.wait(1)
    assert (built, driver.screen.light) == ([], held)
    driver.key("q")
    driver.wait(1)
    assert built == [driver.screen.light.tree] == [game.lighting.tree]


# Blue goes straight to its target, and red by way of a mirror.
TWO_BEAMS = FIRST_LIGHT + '<laser x="22" y="9" color="blue"/><target x="28" y="9" needs="blue"/>'


def test_a_win_chimes_its_colours_in_the_order_that_they_arrive(driver, play, monkeypatch):
    game = play(TWO_BEAMS)
    driver.key("q", times=25)
    peals = []
    monkeypatch.setattr(driver.window.context.sounds, "ring", peals.append)
    driver.wait(4, 20)
    assert game.solved
    assert [colors.NAMES[note] for peal in peals for note in peal] == ["blue", "red"]


def test_the_beam_to_the_next_room_starts_where_light_arrives_in_the_room_shown(driver, play, monkeypatch):
    inside = '<laser x="2" y="3" color="green"/><target x="12" y="3" needs="green"/>'
    play(f'{TWO_BEAMS}<chamber id="c" x="6" y="14">{inside}</chamber>')
    monkeypatch.setattr("game.ui.play.play.follow_light", lambda start, *_, **__: start)
    for room, (target_x, y) in (("", (28, 9)), ("c", (12, 3))):
        driver.screen.navigator.enter(room)
        driver.wait(1)
        start = driver.screen.room_display.cameras[room].to_world(*driver.screen.beam_toward((1, 0)))
        assert start == pytest.approx((target_x - 0.5, y), abs=0.3)


def test_a_selected_piece_that_cannot_turn_is_marked(driver, play):
    play(FIRST_LIGHT + '<mirror x="24" y="9" allow="move"/>')
    pieces = driver.screen.piece_controller
    pieces.select(3)
    marks = pygame.Surface(driver.screen.rect.size, pygame.SRCALPHA)
    pieces.shows_coordinates = False
    pieces.draw(marks, driver.window.context.theme)
    assert marks.get_bounding_rect().collidepoint(driver.at(24, 9))
