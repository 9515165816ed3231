"""What light does to a room. The screen is 20 pixels to a unit."""

import random

import numpy as np
import pytest
from helpers import game_of

from game.rules.game import Game
from game.ui.viewing.coarsening import Coarsening
from game.view.building import ground
from game.view.building.baking import Baking
from game.view.light import glow
from game.view.lighting import lit_picture
from game.view.lighting.light_map import COARSEST
from game.view.paint.second_core import on_second_core
from game.view.style import Style

WORDLESS = Style(text_scale=0, patterns=False)
HURRIED = WORDLESS._replace(in_a_hurry=True)


def round_about(pixels, x, y, reach=0.3):
    left, top, side = round((x - reach) * 20), round((18 - y - reach) * 20), round(reach * 40)
    return pixels[left : left + side, top : top + side].astype(float)


@pytest.fixture
def added_light(screen_of):
    """What a room's lasers add to its picture."""

    def added(body, style=WORDLESS):
        game = game_of(body)
        lit = screen_of(game).pixels(style=style).astype(int)
        for index, pose in enumerate(game.board.poses):
            game.board.put(index, pose._replace(shining=False))
        game.advance(0)
        return lit - screen_of(game).pixels(style=style)

    return added


@pytest.mark.parametrize(("color", "channel"), [("red", 0), ("green", 1), ("blue", 2)])
def test_a_beam_lights_the_floor_in_its_colour_and_less_further_off(added_light, color, channel):
    light = added_light(f'<laser x="1" y="9" color="{color}"/>')
    near, far = (round_about(light, 16, y).mean(axis=(0, 1)) for y in (10.2, 15))
    assert near.argmax() == channel
    assert near[channel] > 20
    assert near[channel] > 4 * far[channel]


@pytest.mark.parametrize(
    "screen",
    [
        '<wall x="16" y="10.5" width="20" height="0.5"/>',
        '<wall x="16" y="10.5" width="20" height="0.5" allow="move"/>',
        '<ice x="16" y="10.5" width="20" height="0.5"/>',
        '<switch id="s" x="2" y="2"/><door x="16" y="10.5" width="20" wire="s"/>',
        '<mirror x="16" y="10.5" length="20" angle="3"/>',
    ],
)
def test_what_stops_light_casts_a_shadow(added_light, screen):
    light = added_light(f'<laser x="1" y="9"/>{screen}')
    assert round_about(light, 16, 6.3).mean() > 8
    assert round_about(light, 16, 11.7).mean() < 1


def test_glass_casts_none(added_light):
    light = added_light('<laser x="1" y="9"/><prism x="16" y="10.5" points="-9,0 9,0 9,0.4 -9,0.4"/>')
    assert round_about(light, 16, 11.7).mean() > 8


@pytest.mark.parametrize("angle", [90, 270, 60, 300])
def test_no_glow_shows_behind_a_one_sided_mirror(added_light, angle):
    body = f'<laser x="1" y="9"/><mirror x="16" y="9" length="9" angle="{angle}" one-sided="true"/>'
    # With no light on the floor, all that is left is the beam's own glow.
    own = added_light(body, WORDLESS._replace(high_contrast=True))
    assert round_about(own, 15.7, 9, reach=0.1).mean() > 100
    assert not round_about(own, 16.25, 9, reach=0.1).any()
    assert round_about(added_light(body), 16.9, 9).mean() < 2


def test_touching_walls_are_one_mass_with_the_surround(screen_of):
    def pixels(body, size=""):
        return screen_of(game_of(body, size)).pixels(style=WORDLESS).astype(int)

    whole = pixels('<wall x="16" y="1" width="8" height="2"/>')
    halves = pixels('<wall x="14" y="1" width="4" height="2"/><wall x="18" y="1" width="2" height="4" angle="90"/>')
    tiles = pixels('<tiles x="12" y="0">\n########\n########\n</tiles>')
    inside = np.s_[12 * 20 : 20 * 20, 16 * 20 :]
    assert np.abs(whole - halves).max() <= 1
    assert np.abs(whole - tiles)[inside].max() <= 1
    # Where the wall meets the room's edge there is no coping.
    assert round_about(whole, 16, 0.25, 0.2).mean() < 0.7 * round_about(whole, 16, 1.75, 0.2).mean()


def test_masonry_runs_to_every_edge(screen_of):
    pixels = screen_of(game_of(""), zoom=0.4).pixels()
    for corner in (pixels[:40, :40], pixels[-40:, -40:]):
        assert corner.mean() > 10
        assert corner.std() > 1


def test_glass_bends_the_floor_beneath_it(screen_of):
    bare = round_about(screen_of(game_of("")).pixels(), 16, 9, reach=3).ravel()

    def likeness(index):
        pixels = screen_of(game_of(f'<ball x="16" y="9" radius="6" index="{index}"/>')).pixels()
        seen, floor = (
            np.diff(each.reshape(120, 120, 3).sum(axis=2)).ravel() for each in (round_about(pixels, 16, 9, 3), bare)
        )
        return np.corrcoef(seen, floor)[0, 1]

    assert likeness(1.001) > 0.7
    assert likeness(1.6) < 0.3


def test_ice_dwindles_as_it_warms(screen_of):
    game = game_of('<laser x="1" y="9"/><intensifier x="4" y="9" angle="90"/><ice x="16" y="9" width="6" height="6"/>')
    screen = screen_of(game)
    cold = round_about(screen.pixels(), 18.2, 11.2, 0.5).mean()
    while game.machinery.heats[2].level < 0.8:
        game.advance(1)
    assert round_about(screen.pixels(), 18.2, 11.2, 0.5).mean() < 0.6 * cold


def test_a_room_comes_alight_and_a_front_runs_along_its_beams(screen_of):
    screen = screen_of(game_of('<laser x="1" y="9" color="blue"/>'))
    dark, half, full = (screen.pixels(style=WORDLESS._replace(alight=share)).astype(int) for share in (0, 0.5, 1))
    assert dark.mean() + 1 < half.mean() < full.mean() - 1
    for distance in (8, 20):
        added = screen.pixels(style=WORDLESS._replace(front=distance)) - dark
        along = added[:, 170:190].sum(axis=(1, 2))
        head = np.flatnonzero(along > along.max() / 2)[-1] / 20
        assert head == pytest.approx(1 + distance, abs=0.5)


def settled(screen):
    for _ in range(30):
        pixels = screen.pixels(style=HURRIED)
        on_second_core(lambda: None).result()
    return pixels


@pytest.mark.parametrize("seed", range(3))
def test_a_view_in_a_hurry_comes_to_the_exact_picture(everything, screen_of, monkeypatch, seed):
    monkeypatch.setattr(ground, "_MOST_AT_ONCE", 20_000)
    rng = random.Random(seed)
    game = Game(everything)
    screen = screen_of(game)
    for _ in range(25):
        index = rng.randrange(len(everything.pieces))
        pose = game.board.poses[index]
        game.board.put(index, pose._replace(x=pose.x + rng.uniform(-1, 1)))
        game.advance(rng.randint(0, 3))
        screen.pixels(style=HURRIED._replace(coarseness=rng.choice([0, 0, 0, COARSEST])))
        if rng.random() < 0.5:
            on_second_core(lambda: None).result()
    assert np.array_equal(settled(screen), screen_of(game).pixels(style=WORDLESS))


def test_in_a_hurry_a_dragged_piece_never_trails(screen_of):
    game = game_of('<laser x="1" y="2"/><wall x="4" y="14" width="1" allow="move"/>')
    screen = screen_of(game)
    for step in range(12):
        game.board.put(1, game.board.poses[1]._replace(x=4 + 2 * step))
        game.advance(0)
        hurried = screen.pixels(style=HURRIED).astype(int)
        assert np.abs(hurried - screen_of(game).pixels(style=WORDLESS)).max() < 12
        if step % 3:
            on_second_core(lambda: None).result()


def test_in_a_hurry_a_first_frame_bakes_only_a_draft(screen_of, spy_on):
    bakings = spy_on(Baking, "run")
    screen_of(game_of(""), size=(1280, 720)).pixels(style=HURRIED)
    assert 0 < sum(baking.is_masonry.size for (baking,) in bakings) < 1280 * 720 / 12


def test_the_light_gets_coarser_while_frames_are_late_and_finer_when_they_are_not():
    coarsening = Coarsening()
    now = 0

    def coarseness_after(frames, seconds, moves=True):
        nonlocal now
        for _ in range(frames):
            now += seconds
            coarsening.note_frame(now, object() if moves else None)
        return coarsening.coarseness

    assert coarseness_after(100, 1 / 24, moves=False) == 0
    assert coarseness_after(100, 1 / 60) == 0
    assert coarseness_after(40, 1 / 30) == COARSEST
    assert coarseness_after(40, 1 / 24, moves=False) == 0
    assert coarseness_after(1, 1 / 60) == COARSEST
    assert coarseness_after(1300, 1 / 60) == 0


def test_a_kernel_that_keeps_its_arguments_locks_no_picture(everything, screen_of, spy_on):
    """numba does, for a while, when it has had to compile one."""
    kept = [spy_on(lit_picture, "shade"), spy_on(glow, "add_strokes")]
    screen = screen_of(Game(everything))
    assert np.array_equal(screen.pixels(), screen.pixels())
    assert all(kept)
