import random
from itertools import product

import pygame
import pytest
from helpers import FIRST_LIGHT

from game.puzzle.model.moves import Rotate
from game.rules.game import HOLD_TICKS, Game
from game.rules.replay import is_won_by
from game.rules.retracing.retracing import steps_to_this_win
from game.ui.play.timing.time_controls import STEP_TICKS

FRAME = 1 / 60 + 1e-9

# The mirror wins at 45 degrees.
BLINKING = """<laser x="2" y="4" color="red" period="{period}" pulse="{pulse}"/>
<mirror id="m" x="16" y="4" angle="44" allow="rotate"/><target x="16" y="16" radius="0.3" needs="red"/>"""
LONG_PULSES = BLINKING.format(period=100, pulse=50)
# The beam swings too far for any one angle of "m", but a hand that follows it could keep it on the target.
SWINGING = """<laser x="2" y="4" angle="-3" color="red"><motor turn="6" seconds="0.5" period="1"/></laser>
<mirror id="m" x="16" y="4" angle="45" length="5" allow="rotate"/><target x="16" y="16" radius="0.4" needs="red"/>"""


def clock_of(game):
    return game.machinery.states[-1][-1]


def frames(driver, count):
    driver.wait(count * FRAME, count)


def button(driver, icon):
    return next((each for each in driver.screen.widgets() if getattr(each, "icon", "") == icon), None)


def test_only_a_room_with_machinery_has_the_controls(driver, play):
    game = play(FIRST_LIGHT)
    driver.key("p")
    assert button(driver, "pause") is None
    game.play(Rotate(game.puzzle.pieces[1].id, 45))
    driver.wait(1)
    assert game.solved


@pytest.mark.parametrize(
    ("key", "icon", "ticks"), [("p", "pause", 0), (".", "step", 0), ("[", "slow", 15), ("]", "fast", 180)]
)
@pytest.mark.parametrize("by_mouse", [False, True])
def test_each_control_sets_the_pace(driver, play, undrawn, key, icon, ticks, by_mouse):
    game = play(LONG_PULSES.replace('angle="44"', 'angle="10"'))
    if by_mouse:
        driver.click(button(driver, icon).rect.center)
    else:
        driver.key(key)
    before = clock_of(game)
    assert before == (STEP_TICKS if icon == "step" else 0)
    frames(driver, 60)
    assert clock_of(game) - before == ticks


def test_a_piece_moves_while_paused_and_the_hold_waits_for_running_time(driver, play):
    game = play(LONG_PULSES.replace('angle="44"', 'angle="43"'))
    driver.key("p")
    driver.key("q", times=2)
    assert game.satisfied
    driver.wait(2)
    driver.key(".", times=10)
    assert game.hold == 0
    driver.key("p")
    frames(driver, HOLD_TICKS - 2)
    assert not game.solved
    frames(driver, 3)
    assert game.solved
    assert is_won_by(Game(game.puzzle), steps_to_this_win(game))


@pytest.mark.parametrize("moves", [False, True])
def test_a_pause_keeps_the_hold_unless_something_is_moved(driver, play, moves):
    game = play(LONG_PULSES)
    driver.key("q")
    frames(driver, 20)
    driver.key("p")
    if moves:
        driver.key("q", mod=pygame.KMOD_SHIFT)
    assert game.satisfied
    assert (game.hold == 0) == moves


def test_light_that_flickers_while_paused_sets_nothing_off(driver, play):
    game = play(LONG_PULSES.replace("<target", '<target x="30" y="16"/><switch latch="true"').replace("needs", "color"))
    driver.key("p")
    for key in "qeeq" * 3:
        driver.key(key)
        driver.wait(0.5, 2)
    assert game.snapshot().states == game.start.states


def test_no_mixture_of_pauses_steps_moves_and_jumps_adds_up_to_a_hold(driver, play, undrawn):
    """Each pulse is a few ticks too short."""
    game = play(BLINKING.format(period=0.6, pulse=0.55).replace('angle="44"', 'angle="45"'))
    chance = random.Random(14)
    longest = 0
    for _ in range(600):
        driver.key(chance.choice("pp..[]qezyr"), mod=pygame.KMOD_SHIFT if chance.random() < 0.9 else 0)
        frames(driver, chance.choice((0, 0, 1, 2, 15)))
        longest = max(longest, game.hold)
        assert not game.solved
    assert longest > 0.8


@pytest.mark.parametrize(("aid", "wins"), [("", True), ("p", False), (".", False), ("[", False)])
def test_a_moving_beam_can_be_followed_only_at_full_speed(driver, play, undrawn, aid, wins):
    game = play(SWINGING)
    if aid == "[":
        driver.key(aid)
    for _ in range(170 if aid == "[" else 45):
        if aid in ("p", "."):
            driver.key(aid)
        game.play(Rotate("m", 45 + 1.08 * game.board.poses[0].angle))
        if aid == "p":
            driver.wait(0.001, 1)
            driver.key(aid)
        frames(driver, 1)
    assert game.solved == wins


def test_a_paused_room_stands_still_and_stops_drawing_until_there_is_input(driver, play, monkeypatch):
    game = play(SWINGING)
    driver.key("p")
    surface = driver.window.native.get_surface().subsurface(driver.screen.view.rect)
    picture = pygame.image.tobytes(surface, "RGB")
    driver.wait(2)
    assert pygame.image.tobytes(surface, "RGB") == picture
    drawn = []
    monkeypatch.setattr(driver.screen, "draw", drawn.append)
    driver.wait(5)
    assert not drawn
    pygame.event.post(pygame.Event(pygame.KEYDOWN, key=pygame.K_p, mod=0, unicode=""))
    driver.wait(0.25, 1)
    assert (len(drawn), clock_of(game)) == (1, 0)


def test_fast_gives_up_speed_in_a_heavy_room(driver, play):
    motors = '<mirror x="0" y="0" length="0.5"><motor turn="360" period="100"/></mirror>'
    game = play(f'<repeat count="30" x="1" y="9" step="1,0">{motors}</repeat><target x="3" y="3"/>')
    driver.key("]")
    before = clock_of(game)
    frames(driver, 10)
    assert 10 <= clock_of(game) - before < 25


FEEDBACK = """<laser x="2" y="9" wire="s" invert="true"/><switch id="s" x="9" y="9"/><target x="3" y="3"/>"""


@pytest.mark.parametrize("room", [BLINKING.format(period=0.6, pulse=0.3), FEEDBACK])
def test_fast_never_flashes_three_times_a_second(driver, play, undrawn, room):
    game = play(room)
    driver.key("]")
    shining = []
    for _ in range(120):
        frames(driver, 1)
        shining.append("1" if game.board.poses[0].shining else "0")
    assert 4 <= "".join(shining).count("01") <= 5


def test_a_dark_laser_shows_its_phase_and_where_its_light_will_go(driver, play):
    game = play(BLINKING.format(period=4, pulse=0.2).replace('angle="44"', 'angle="135"'))
    driver.window.context.settings.reduced_motion = True
    surface = driver.window.native.get_surface()

    def redness(x, y):
        return max(surface.get_at(spot).r for spot in product(*(range(at - 2, at + 3) for at in driver.at(x, y))))

    def dial():
        return pygame.image.tobytes(surface.subsurface(pygame.Rect(driver.at(0.6, 4.8), (40, 50))), "RGB")

    driver.wait(1)
    earlier_dial = dial()
    assert redness(16, 2) > redness(16, 10) + 40
    game.play(Rotate("m", 45))
    driver.wait(1)
    assert not game.board.poses[0].shining
    assert redness(16, 10) > redness(16, 2) + 40
    assert dial() != earlier_dial
