"""Playing a room with fingers alone."""

import random

import pygame
import pytest
from fingers import Hand
from helpers import FIRST_ANSWER, FIRST_LIGHT
from waiting import PATIENCE

from game.geometry.points import shortest_turn
from game.ui.input.fingers import FINGERTIP
from game.ui.play.explaining.lessons import LESSONS
from game.ui.play.timing.time_controls import Pace

pytestmark = pytest.mark.usefixtures("undrawn")

FREE = '<mirror id="free" x="24" y="9" angle="90" length="2" allow="move rotate resize"/>'
NOTCHED = 'length="1.4" angle="45" allow="move rotate" angle-step="90" sockets="s"'
SOCKETS = f"""<sockets id="s" points="6,12 8,12 12,12"/>
<mirror id="a" x="6" y="12" {NOTCHED}/><mirror id="b" x="12" y="12" {NOTCHED}/>"""
SPARE = '<tray><mirror id="spare" angle="45"/></tray>'
CHAMBER = '<chamber id="box" x="26" y="14"><mirror id="inner" x="4" y="4" allow="move"/></chamber>'
PULSING = '<laser x="2" y="16" period="2"/>'


@pytest.fixture
def hand(driver):
    return Hand(driver)


def pose(game, name):
    return game.board.poses[game.puzzle.index_of[name]]


def handles(driver):
    pieces = driver.screen.piece_controller
    return pieces.handles(pieces.selected)


def finish_searching(hints):
    """A quick search is over before the finger has lifted."""
    if hints.search:
        hints.search.outcome.result(PATIENCE)


def test_a_piece_is_moved_turned_and_resized_and_each_is_one_step(driver, play, hand):
    game = play(FIRST_LIGHT + FREE)
    hand.drag(driver.at(24, 9), driver.at(22, 11))
    assert pose(game, "free")[:2] == pytest.approx((22, 11), abs=0.05)
    centre = pygame.Vector2(handles(driver).centre)
    knob = handles(driver).turn
    hand.drag(knob, centre + (knob - centre).rotate(-30))
    assert pose(game, "free").angle == pytest.approx(120, abs=0.2)
    knob = handles(driver).resize
    hand.drag(knob, centre + (knob - centre) * 1.5)
    assert pose(game, "free").size > 3
    for _ in range(3):
        hand.press("undo")
    assert game.snapshot() == game.start


@pytest.mark.parametrize("size", [(1280, 720), (800, 600)])
def test_pieces_handles_and_beams_are_taken_from_half_a_fingertip_away(driver, play, hand, size):
    driver.window.native.size = size
    game = play(FIRST_LIGHT + FREE)
    pieces = driver.screen.piece_controller
    miss = pygame.Vector2(FINGERTIP / 2 - 1.5, 0)
    hand.tap(driver.at(24, 9.8) + miss)
    assert pieces.selected == game.puzzle.index_of["free"]
    for way in range(0, 360, 90):
        assert pieces.knob_at(handles(driver).turn + miss.rotate(way)).name == "ROTATE"
        assert pieces.knob_at(handles(driver).resize + miss.rotate(way)).name == "RESIZE"
    hand.tap(driver.at(4, 12))
    hand.land(driver.at(16 + 7 * 0.766, 4 + 7 * 0.643) + miss.rotate(-130))
    assert pieces.hovered_beam


def test_buttons_turn_by_a_degree_or_a_tenth_and_repeat_while_held(driver, play, hand):
    game = play(FIRST_LIGHT + FREE)
    hand.tap(driver.at(24, 9))
    hand.press("turn-left")
    hand.press("fine")
    hand.press("turn-right")
    hand.press("grow")
    assert (pose(game, "free").angle, pose(game, "free").size) == pytest.approx((90.9, 2.01))
    hand.press("fine")
    hand.hold(hand.button("turn-left").rect.center, 1.5)
    turned = pose(game, "free").angle
    hand.rest(1)
    assert pose(game, "free").angle == turned > 100
    assert len(game.history.undoable) == 4


def test_a_tap_turns_a_notch_a_hold_does_not_and_a_drag_swaps(driver, play, hand):
    game = play(FIRST_LIGHT + SOCKETS)
    hand.drag(driver.at(6, 12), driver.at(6, 12) + pygame.Vector2(7, 5))  # a finger rolls
    assert shortest_turn(pose(game, "a").angle - 45) == -90
    hand.hold(driver.at(12, 12))
    assert pose(game, "b").angle == 45
    hand.drag(driver.at(6, 12), driver.at(12, 12))
    assert (pose(game, "a").x, pose(game, "b").x) == (12, 6)


def test_a_spare_comes_out_by_a_tap_or_a_drag_and_goes_back_by_either(driver, play, hand):
    game = play(FIRST_LIGHT + SPARE)
    slot = driver.screen.tray.slots[0].center
    hand.tap(slot)
    assert pose(game, "spare").placed
    hand.press("stow")
    assert not pose(game, "spare").placed
    hand.drag(slot, driver.at(8, 10))
    assert pose(game, "spare")[:2] == pytest.approx((8, 10), abs=0.05)
    hand.drag(driver.at(8, 10), slot)
    assert not pose(game, "spare").placed


def test_a_piece_keeps_to_its_rail(driver, play, hand):
    game = play(FIRST_LIGHT + '<mirror id="r" x="4" y="12" allow="move" rail="4,12 10,12"/>')
    hand.drag(driver.at(4, 12), driver.at(8, 14))
    assert pose(game, "r")[:2] == pytest.approx((8, 12), abs=0.05)


def test_dragging_the_beam_wins_and_a_tap_only_skips_the_celebration(driver, play, hand):
    game = play(FIRST_LIGHT + SOCKETS)
    hand.drag(driver.at(16 + 7 * 0.766, 4 + 7 * 0.643), driver.at(16, 14))
    hand.rest(1)
    assert driver.screen.celebration.is_showing
    hand.tap(driver.at(6, 12))
    assert game.solved
    assert not driver.screen.celebration.is_showing
    assert pose(game, "a").angle == 45


def test_time_hints_and_the_answer_have_buttons(driver, play, hand):
    game = play(FIRST_LIGHT + PULSING + FIRST_ANSWER)
    time = driver.screen.time_controls
    hand.press("pause")
    assert time.is_paused
    hand.press("slow")
    assert (time.is_paused, time.pace) == (False, Pace.SLOW)
    hand.press("slow")
    driver.screen.hint_controller.words = "A nudge."
    hand.press("Whole answer")
    hand.press("Play it")
    finish_searching(driver.screen.hint_controller)
    hand.rest(3)
    assert game.solved


def test_the_bulb_gives_one_hint_after_another_and_the_bar_says_so(driver, play, hand):
    game = play(FIRST_LIGHT + FIRST_ANSWER, 'nudge="Look up."')
    hints = driver.screen.hint_controller
    hand.press("hint")
    assert hints.words == "Look up."
    assert ("Bulb", "next hint") in driver.screen.prompts()
    hand.press("hint")
    finish_searching(hints)
    hand.rest(0.1)
    hand.press("hint")
    assert list(hints.ghosts) == list(game.puzzle.movable)
    hand.press("close")
    assert (hints.words, hints.ghosts) == ("", {})


def test_a_finger_that_slides_off_a_button_or_reads_its_tip_does_not_press_it(driver, play, hand):
    play(FIRST_LIGHT)
    settings = driver.window.context.settings
    snap = hand.button("snap").rect.center
    hand.drag(snap, driver.at(16, 4), driver.at(18, 8))
    hand.hold(snap)
    assert not settings.snap
    assert not driver.screen.game.history.can_undo
    hand.tap(snap)
    assert settings.snap


def test_a_held_finger_tells_what_a_resting_pointer_would_and_that_stays_when_it_lifts(driver, play, hand):
    play(FIRST_LIGHT + SPARE + '<laser x="2" y="16" color="green"/>')
    screen = driver.screen
    hand.hold(driver.at(8, 16.4))
    hand.rest(1.5)
    assert screen.explainer.topic == "beam"
    assert screen.piece_controller.emphasis.brightness is not None
    hand.hold(screen.tray.slots[0].center)
    assert screen.explainer.topic == "mirror"
    assert not screen.game.history.can_undo
    hand.tap(driver.at(28, 2))
    hand.rest(1)
    assert (screen.explainer.card.description, screen.piece_controller.emphasis.brightness) == (None, None)


def test_a_pinch_zooms_about_the_fingers_and_two_fingers_move_the_view(driver, play, hand):
    play(FIRST_LIGHT)
    hand.tap(driver.at(28, 2))
    display = driver.screen.room_display
    scale = display.steering.goal.camera.scale
    x, y = driver.at(16, 8)
    hand.pinch((x, y), 100, 250)
    assert display.steering.goal.camera.scale == pytest.approx(2.5 * scale)
    assert driver.at(16, 8) == pytest.approx((x, y), abs=2)
    hand.land((x, y))
    hand.land((x + 90, y), finger=1)
    hand.slide((x - 60, y + 30), (x + 30, y + 30))
    hand.lift(1)
    hand.lift()
    assert driver.at(16, 8) == pytest.approx((x - 60, y + 30), abs=2)
    hand.pinch((x, y), 400, 60)
    assert display.steering.is_home


def test_a_tap_or_a_pinch_enters_a_chamber_and_a_button_leaves_it(driver, play, hand):
    play(FIRST_LIGHT + '<chamber id="box" x="24" y="10"/>')
    display = driver.screen.room_display
    hand.tap(driver.at(24, 10))
    hand.rest(1)
    assert display.room == "box"
    hand.choose("Whole room")
    assert display.steering.is_home
    x, y = driver.at(24, 10)
    hand.land((x - 30, y))
    hand.land((x + 30, y), finger=1)
    hand.slide((400, 360), (880, 360))
    assert display.room == "box"


@pytest.mark.parametrize("seed", range(4))
def test_nothing_that_two_fingers_do_leaves_a_piece_moved(driver, play, hand, seed):
    rng = random.Random(seed)
    game = play(FIRST_LIGHT + FREE + SOCKETS + SPARE + CHAMBER)
    hand.tap(driver.at(24, 9))

    def anywhere():
        return rng.uniform(0, 1280), rng.uniform(0, 720)

    for _ in range(12):
        driver.screen.room_display.steering.go_to(driver.screen.room_display.steering.home)
        hand.rest(0.1)
        on_things = [driver.at(*point) for point in ((24, 9), (6, 12), (16, 4), (19, 6.5), (26, 14))]
        first = rng.choice([*on_things, driver.screen.tray.slots[0].center, hand.button("restart").rect.center])
        hand.land(first)
        for _ in range(rng.randrange(3)):
            hand.slide(anywhere(), steps=2)
        hand.land(rng.choice(on_things), finger=1)
        hand.slide(anywhere(), anywhere(), steps=2)
        lifted = rng.randrange(2)
        hand.lift(lifted)
        hand.slide(anywhere(), steps=2)
        hand.lift(1 - lifted)
        assert game.snapshot() == game.start
        assert not game.history.can_undo


def test_a_pinch_that_began_as_a_drag_leaves_redo_as_it_was(driver, play, hand):
    game = play(FIRST_LIGHT + FREE)
    hand.drag(driver.at(24, 9), driver.at(22, 11))
    hand.press("undo")
    hand.land(driver.at(24, 9))
    hand.slide(driver.at(26, 7))
    hand.land(driver.at(10, 10), finger=1)
    hand.lift(1)
    hand.lift()
    hand.press("redo")
    assert pose(game, "free")[:2] == pytest.approx((22, 11), abs=0.05)
    assert not game.history.can_redo


@pytest.mark.parametrize("source", [{"touch_id": -1}, {"touch_id": 9, "window": None}])
def test_fingers_on_a_trackpad_are_not_on_the_screen(driver, play, source):
    game = play(FIRST_LIGHT + FREE)
    x, y = driver.at(24, 9)
    driver.send(pygame.FINGERDOWN, finger_id=0, x=x / 1280, y=y / 720, **source)
    driver.send(pygame.FINGERMOTION, finger_id=0, x=0.3, y=0.3, **source)
    assert not game.history.can_undo
    driver.drag((x, y), driver.at(22, 11))
    assert game.history.can_undo
    assert not driver.window.context.on_touch


def test_a_finger_whose_lifting_was_lost_does_not_make_the_next_a_pinch(driver, play, hand):
    game = play(FIRST_LIGHT + FREE)
    driver.send(pygame.FINGERDOWN, touch_id=7, finger_id=5, x=0.1, y=0.3)
    driver.send(pygame.WINDOWFOCUSLOST)
    hand.drag(driver.at(24, 9), driver.at(22, 11))
    assert game.history.can_undo


def test_words_follow_the_device_and_a_stray_motion_of_the_mouse_changes_nothing(driver, play, hand):
    play(FIRST_LIGHT + FREE + PULSING)
    screen = driver.screen
    hand.tap(driver.at(24, 9))
    driver.point(driver.at(3, 9))
    words = [lesson(screen._parts).words(screen.context) for lesson in LESSONS]
    words += [" ".join(prompt) for prompt in screen.prompts()] + [widget.tip for widget in screen.widgets()]
    for_others = ("Click", "Shift", "Ctrl", "wheel", "pointer", "Press", "Tab", "Esc", "(Z)")
    assert [each for each in words if any(word in each for word in for_others)] == []
    driver.key("tab")
    assert "Tab" in dict(screen.prompts())
