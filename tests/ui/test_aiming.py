import math
from itertools import pairwise

import pygame
import pytest
from helpers import FIRST_LIGHT

from game.optics import colors
from game.rules.aiming.steering import Hindrance
from game.ui.input.controls import Action

LASER = '<laser x="2" y="4" color="red"/>'
TARGET = '<target x="22" y="14" radius="0.6" needs="blue"/>'  # never satisfied, so that no win ends a drag
UPWARD = LASER + '<mirror id="m" x="16" y="4" angle="45" length="3" allow="{}" {}/>' + TARGET
TURNING = UPWARD.format("rotate", "")
FREE = UPWARD.format("move rotate", "")
SPARE = LASER + '<tray><mirror angle="45" allow="rotate"/></tray>'
SPECTRUM = '<laser x="2" y="14"/><prism x="6" y="14" angle="85" side="3" index="1.4" dispersion="0.06" allow="rotate"/>'
TWO_LIGHTS = TURNING + '<laser x="24" y="9" color="green"/><target x="29" y="9" needs="red"/>'


def hold(driver, start, *points):
    driver.send(pygame.MOUSEBUTTONDOWN, pos=driver.at(*start), button=1)
    for point in points:
        driver.point(driver.at(*point))


def let_go(driver):
    driver.send(pygame.MOUSEBUTTONUP, pos=driver.window.context.pointer, button=1)


def hold_shift(driver):
    driver.send(pygame.KEYDOWN, key=pygame.K_LSHIFT, mod=pygame.KMOD_LSHIFT)


def gap(game, point, color="red"):
    """Between a point and the line of the last light of a colour."""
    node = [node for node in game.lighting.tree.nodes if color in colors.names_of(node.colors)][-1]
    return abs((pygame.Vector2(node.end) - node.start).normalize().cross(pygame.Vector2(point) - node.start))


def picture(driver):
    return pygame.surfarray.array3d(driver.window.native.get_surface()).astype(int)


def brightness(driver, x, y):
    left, top = driver.at(x, y)
    return picture(driver)[left - 2 : left + 3, top - 2 : top + 3].sum(axis=2).max()


def warmth(driver, x, y):
    """How much redder than blue, as brass is."""
    left, top = driver.at(x, y)
    red, _, blue = picture(driver)[left - 2 : left + 3, top - 2 : top + 3].mean(axis=(0, 1))
    return red - blue


@pytest.fixture
def still(driver):
    """Light that does not flow, so that pictures can be compared."""
    driver.window.context.settings.reduced_motion = True
    driver.window.context.settings.patterns = False


@pytest.mark.parametrize(
    "room",
    [
        TURNING,
        TURNING.replace("<mirror", '<mirror one-sided="true"'),
        LASER + '<splitter x="16" y="4" angle="45" allow="rotate"/>',
        LASER + '<curved-mirror x="16" y="4" angle="135" radius="6" allow="rotate"/>',
        '<laser x="16" y="2" angle="90" color="red" allow="rotate"/>',
        TURNING + '<filter x="16" y="7" length="1" passes="red"/>',
    ],
)
def test_a_dragged_beam_goes_through_the_pointer_in_one_step_to_undo(driver, play, room):
    game = play(room)
    hold(driver, (16.1, 10), (14, 11), (9, 12))
    let_go(driver)
    assert gap(game, (9, 12)) < 0.03
    assert len(game.history.undoable) == 1


@pytest.mark.parametrize("color", ["red", "violet"])
def test_the_colour_that_is_taken_from_a_spectrum_follows_the_pointer(driver, play, color):
    game = play(SPECTRUM)
    node = [node for node in game.lighting.tree.nodes if colors.names_of(node.colors) == [color]][-1]
    x, y = pygame.Vector2(node.start).lerp(node.end, 0.7)
    hold(driver, (x, y), (x - 0.3, y - 0.3))
    assert gap(game, (x - 0.3, y - 0.3), color) < 0.03


def test_a_prism_comes_back_from_its_limit_the_way_that_it_went(driver, play):
    game = play(SPECTRUM)
    start = pygame.Vector2(game.lighting.tree.nodes[-1].start).lerp(game.lighting.tree.nodes[-1].end, 0.6)
    hold(driver, start)
    angles = []
    round_trip = [start + pygame.Vector2(way) for way in ((0, 0), (8, 3), (-2, 2), (0, 0))]
    for corner, following in pairwise(round_trip):
        for step in range(1, 16):
            driver.point(driver.at(*corner.lerp(following, step / 15)))
            angles.append(game.board.poses[1].angle)
    assert min(angles) < 80
    assert angles[-1] == pytest.approx(85, abs=0.5)


def test_a_beam_beyond_a_fixed_mirror_turns_the_one_before_until_it_would_miss(driver, play):
    game = play(TURNING + '<mirror x="16" y="10" angle="45" length="3"/>')
    hold(driver, (24, 10), (24, 9))
    assert gap(game, (24, 9)) < 0.03
    driver.point(driver.at(24, 1))
    assert driver.screen.piece_controller.drag.aim.shortfall.code == Hindrance.LEAVES_ITS_WAY
    assert len(game.lighting.tree.nodes) == 3


@pytest.mark.parametrize(
    ("room", "hindrance", "angle"),
    [
        (UPWARD.format("rotate", 'min-angle="40" max-angle="60"'), Hindrance.RANGE, 40),
        (UPWARD.format("rotate", 'angle-step="22.5"'), Hindrance.STEPS, 22.5),
        (TURNING + '<wall x="17.5" y="4.3" width="0.6" height="0.6"/>', Hindrance.COLLISION, 28),
        (TURNING + '<wall x="22" y="8" width="1" height="3"/>', Hindrance.STOPPED, 15.5),
    ],
)
def test_a_beam_goes_as_far_as_the_rules_let_it_and_says_why(driver, play, room, hindrance, angle):
    game = play(room)
    hold(driver, (16, 10), (26, 10))
    assert driver.screen.piece_controller.drag.aim.shortfall.code == hindrance
    assert game.board.poses[1].angle == pytest.approx(angle, abs=1)
    assert game.referee.pose_objection(1, game.board.poses[1]) is None


def test_what_is_in_the_way_follows_the_machinery_while_the_hand_stays(driver, play):
    shutter = '<wall x="16" y="10" width="2" height="0.5"><motor by="8,0" period="4"/></wall>'
    play(TURNING + shutter)
    hold(driver, (16, 7), (16, 10), (16, 13))
    aim = driver.screen.piece_controller.drag.aim
    assert aim.shortfall.code == Hindrance.STOPPED
    driver.wait(2, frames=120)
    assert aim.shortfall is None
    driver.wait(2, frames=120)
    assert aim.shortfall.code == Hindrance.STOPPED


def test_a_beam_settles_on_the_centre_of_a_target_unless_shift_is_down(driver, play):
    game = play(TURNING)
    hold(driver, (16, 10), (22.4, 13.8))
    assert gap(game, (22, 14)) < 0.001
    hold_shift(driver)
    driver.point(driver.at(25.4, 13.8))
    assert gap(game, (22.3, 14)) < 0.01


def test_pointing_shows_which_piece_would_turn_and_a_click_only_selects_it(driver, play, still):
    game = play(TURNING + '<mirror x="5" y="15" allow="move"/>')
    controller = driver.screen.piece_controller
    driver.point(driver.at(8, 4))
    assert controller.hovered_beam is None
    plain = warmth(driver, 17, 4.8)
    driver.point(driver.at(16.2, 12))
    driver.wait(0.2)
    assert warmth(driver, 17, 4.8) > plain + 15
    driver.click(driver.at(16.2, 12))
    assert (controller.selected, game.history.can_undo) == (1, False)


def test_a_pulsing_beam_is_aimed_in_the_dark(driver, play):
    game = play(TURNING.replace('color="red"', 'color="red" period="2" pulse="0.5"'))
    driver.wait(1)
    assert game.lighting.tree.nodes == []
    hold(driver, (16, 10), (10, 10))
    assert game.board.poses[1].angle == pytest.approx(67.5, abs=0.2)


def test_a_beam_that_machinery_cuts_off_catches_up_with_the_hand(driver, play):
    shutter = '<wall x="12" y="7" width="3" height="0.4"><motor by="4,0" seconds="0.2" period="2"/></wall>'
    game = play(TURNING + '<mirror x="16" y="10" angle="45" length="3"/>' + shutter)
    hold(driver, (24, 10))
    driver.wait(0.5)
    driver.point(driver.at(24, 9))
    assert game.board.poses[1].angle == 45
    driver.wait(1)
    assert gap(game, (24, 9)) < 0.03


@pytest.mark.parametrize(("aside", "shift", "y"), [(0.25, False, 4), (0.6, False, 4.6), (0.25, True, 4.25)])
def test_a_spare_near_a_beam_settles_onto_it(driver, play, aside, shift, y):
    game = play(SPARE)
    driver.send(pygame.MOUSEBUTTONDOWN, pos=driver.screen.tray.slots[0].center, button=1)
    driver.point(driver.at(16, 5))
    if shift:
        hold_shift(driver)
    driver.point(driver.at(16, 5 - (1 - aside) * (10 if shift else 1)))
    assert game.board.poses[1][:2] == pytest.approx((16, y), abs=0.03)
    assert (game.board.poses[1].y == 4) == (y == 4)


def test_a_piece_on_a_rail_settles_where_the_beam_crosses_it(driver, play):
    game = play(LASER + '<mirror x="14" y="8" angle="45" allow="move" rail="14,8 17,2"/>')
    hold(driver, (14, 8), (15.9, 4.2))
    assert game.board.poses[1][:2] == (16, 4)


@pytest.mark.parametrize("rail", ["", 'rail="6,4 20,4"'])
def test_a_lit_mirror_keeps_its_aim_along_its_beam_until_it_is_pulled_off(driver, play, rail):
    game = play(UPWARD.format("move rotate", rail))
    hold(driver, (16, 4), (13, 4.4), (10, 3.6))
    assert game.board.poses[1][:2] == pytest.approx((10, 4), abs=0.03)
    assert game.lighting.tree.nodes[-1].end == pytest.approx((16, 18), abs=0.002)
    driver.point(driver.at(10, 7))
    driver.point(driver.at(9, 4.1))
    let_go(driver)
    assert game.board.poses[1][:3] == pytest.approx((9, 4, 45), abs=0.03)
    assert len(game.history.undoable) == 1


def test_a_gliding_mirror_stays_out_of_walls(driver, play):
    game = play(FREE + '<wall x="10" y="3" width="2" height="1"/>')
    hold(driver, (16, 4), (13, 4), (10.5, 4))
    assert game.board.poses[1].x == pytest.approx(13, abs=0.03)
    assert driver.screen.piece_controller.gesture.blocked


@pytest.mark.parametrize("bypass", [hold_shift, lambda driver: driver.key("g")])
def test_a_fine_or_snapped_drag_does_not_turn_the_mirror(driver, play, bypass):
    game = play(FREE)
    bypass(driver)
    hold(driver, (16, 4), (10, 4))
    assert game.board.poses[1].x < 15.5
    assert game.board.poses[1].angle == 45


def test_the_old_path_is_a_faint_ghost_while_a_piece_is_held(driver, play, still):
    play(TURNING)
    driver.wait(0.1)
    lit = brightness(driver, 16, 15)
    hold(driver, (16, 10), (9, 12))
    driver.wait(3)
    ghost = brightness(driver, 16, 15)
    let_go(driver)
    driver.wait(1.5)
    assert brightness(driver, 16, 15) + 30 < ghost < lit / 2


@pytest.mark.parametrize(
    ("spot", "is_red_picked"), [((8, 4), True), ((16, 12), True), ((26, 9), False), ((29, 9), False)]
)
def test_pointing_picks_out_the_whole_way_of_one_light(driver, play, still, spot, is_red_picked):
    play(TWO_LIGHTS)
    driver.wait(0.1)
    places = [(5, 4), (16, 16), (27.5, 9)]
    before = [brightness(driver, *place) for place in places]
    driver.point(driver.at(*spot))
    driver.wait(1)
    is_dim = [brightness(driver, *place) < plain * 0.6 for place, plain in zip(places, before, strict=True)]
    assert is_dim == [not is_red_picked, not is_red_picked, is_red_picked]


def test_a_pointer_that_crosses_the_room_dims_nothing(driver, play):
    play(TWO_LIGHTS)
    for step in range(60):
        driver.point(driver.at(10 + step * 0.3, 2 + step * 0.15))
        driver.wait(1 / 60, frames=1)
        assert driver.screen.piece_controller.emphasis.brightness is None


def wheel(driver, notches, seconds_apart):
    for _ in range(abs(notches)):
        driver.send(pygame.MOUSEWHEEL, y=0, precise_y=math.copysign(1, notches))
        driver.wait(seconds_apart, frames=1)


def test_the_wheel_speeds_up_when_spun_and_not_when_clicked_round(driver, play):
    game = play(TURNING)
    driver.point(driver.at(16, 4))
    wheel(driver, 10, seconds_apart=0.3)
    assert game.board.poses[1].angle == 55
    wheel(driver, 20, seconds_apart=0.06)
    spun = game.board.poses[1].angle
    assert spun > 55 + 180
    wheel(driver, -1, seconds_apart=0.06)
    assert (game.board.poses[1].angle, len(game.history.undoable)) == (spun - 1, 1)


def test_keys_aim_a_beam_onto_a_target_in_one_step_to_undo(driver, play):
    game = play(TURNING)
    driver.key("b")
    driver.key("down", times=15)
    driver.key("right", times=24)
    assert gap(game, (22, 14)) < 0.001
    driver.key("escape")
    driver.key("right")
    assert (gap(game, (22, 14)) < 0.001, len(game.history.undoable)) == (True, 1)


def test_tab_takes_the_next_colour_while_aiming(driver, play):
    play(SPECTRUM)
    driver.key("b")
    taken = []
    for _ in range(8):
        taken.append(driver.screen.piece_controller.key_mode.aim.grip.way.color)
        driver.key("tab")
    assert taken == [0, 1, 2, 3, 4, 5, 6, 0]


def test_keys_settle_a_mirror_and_glide_it(driver, play):
    game = play(FREE.replace('x="16" y="4"', 'x="16" y="5.5"'))
    driver.key("v")
    assert game.board.poses[1][:2] == (16, 4)
    driver.key("left", hold=1.5)
    driver.key("up")
    assert (game.board.poses[1].x < 13, game.board.poses[1].y) == (True, 4)
    assert game.lighting.tree.nodes[-1].end == pytest.approx((16, 18), abs=0.002)
    assert len(game.history.undoable) == 1
    driver.key("v")
    driver.key("up")
    assert game.board.poses[1].y == 4.1


def test_the_gamepad_aims_and_glides(driver, play):
    def with_left_trigger(button):
        driver.send(pygame.CONTROLLERAXISMOTION, axis=pygame.CONTROLLER_AXIS_TRIGGERLEFT, value=32767)
        driver.pad(button)
        driver.send(pygame.CONTROLLERAXISMOTION, axis=pygame.CONTROLLER_AXIS_TRIGGERLEFT, value=0)

    game = play(FREE)
    with_left_trigger(pygame.CONTROLLER_BUTTON_A)
    driver.pad(*[pygame.CONTROLLER_BUTTON_DPAD_DOWN] * 15, *[pygame.CONTROLLER_BUTTON_DPAD_RIGHT] * 24)
    with_left_trigger(pygame.CONTROLLER_BUTTON_X)
    driver.pad(*[pygame.CONTROLLER_BUTTON_DPAD_LEFT] * 10, pygame.CONTROLLER_BUTTON_B)
    assert game.board.poses[1][:2] == (15, 4)
    assert gap(game, (22, 14)) < 0.001
    assert (driver.screen.piece_controller.key_mode, len(game.history.undoable)) == (None, 2)


def test_an_aid_is_on_offer_only_where_it_would_work(driver, play):
    play(FREE + '<mirror x="5" y="15" allow="move rotate"/>')
    controller = driver.screen.piece_controller
    offers = []
    for _ in range(2):
        driver.key("tab")
        offers.append((controller.can_aim, controller.can_glide))
    assert offers == [(True, True), (False, False)]
    driver.screen.press(Action.AIM)
    assert controller.key_mode is None


def test_a_beam_in_a_chamber_is_aimed_from_outside(driver, play):
    game = play(f'<chamber id="c" x="16" y="9" width="16" height="9" zoom="2" allow="move">{FIRST_LIGHT}</chamber>')
    driver.drag(driver.at(16 + 6 * math.cos(0.7), 4 + 6 * math.sin(0.7), "c"), driver.at(16.2, 14.2, "c"))
    assert (game.satisfied, game.board.poses[0].x) == (True, 16)


@pytest.mark.parametrize(
    ("limits", "key", "spot"),
    [
        ('allow="rotate" min-angle="-30" max-angle="90"', "q", (16, 11.4)),
        ('allow="resize" min-size="3" max-size="12"', "d", (21.5, 9)),
    ],
)
def test_a_limit_shows_before_it_is_reached(driver, play, limits, key, spot):
    seen = []
    for attributes in (limits.partition(" ")[0], limits):
        play(f'<mirror x="16" y="9" length="5" {attributes}/>')
        driver.key(key)
        seen.append(brightness(driver, *spot))
    assert seen[1] > seen[0] + 60
