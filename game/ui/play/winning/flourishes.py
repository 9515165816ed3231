"""What is drawn over a room while its win is celebrated."""

import math
from collections.abc import Mapping

import numpy as np
import pygame

from game.optics.colors import WHITE
from game.rules.game import Game
from game.ui.play.winning.light_run import LightRun
from game.view.camera import Camera
from game.view.light.glow import draw_glow, strokes
from game.view.theme import Theme

_DEEPEST_VEIL = 0.62
_FLARE_SECONDS = 0.9
_MOST_FLARES = 40
_FLARE_BEARINGS = np.arange(16) * math.tau / 16
_FLARE_REACHES = np.resize([1.0, 0.45, 0.7, 0.45], 16)
_CROWD = 60  # with more trails than this, each is fainter


def draw_veil(surface: pygame.Surface, darkness: float) -> None:
    level = round(255 * (1 - _DEEPEST_VEIL * darkness))
    surface.fill((level, level, level), special_flags=pygame.BLEND_RGB_MULT)


def draw_trails(
    surface: pygame.Surface,
    game: Game,
    run: LightRun,
    seconds: float,
    strength: float,
    cameras: Mapping[str, Camera],
    theme: Theme,
) -> None:
    """The beams burn through the veil as far as the front has come, with a spark at each head."""
    front = seconds * run.speed
    strength *= min(math.sqrt(_CROWD / max(len(run.ways), 1)), 1)
    for room, camera in cameras.items():
        rays = run.ways[run.ways["room"] == game.puzzle.room_numbers[room]]
        length = np.hypot(rays["x1"] - rays["x0"], rays["y1"] - rays["y0"]) + 1e-9
        share = np.minimum(1 - (rays["travelled"] - front) / length, 1)
        rays = rays[share > 0]
        share = share[share > 0]
        x0, y0 = camera.to_screen(rays["x0"], rays["y0"])
        x1, y1 = camera.to_screen(rays["x1"], rays["y1"])
        x1 = x0 + (x1 - x0) * share
        y1 = y0 + (y1 - y0) * share
        rgb = theme.light_rgb[rays["colors"]]
        gain = strength * np.sqrt(np.minimum(rays["intensity"], 1))
        unit = _unit(camera)
        trails = strokes(rgb, x0=x0, y0=y0, x1=x1, y1=y1, halo=0.4 * unit, core=0.06 * unit, gain0=0.8 * gain)
        heads = strokes(rgb, x0=x1, y0=y1, halo=1.3 * unit, core=0.17 * unit, gain0=1.3 * gain)
        draw_glow(surface, surface.get_rect(), trails, heads[share < 1])


def draw_flares(
    surface: pygame.Surface,
    game: Game,
    run: LightRun,
    seconds: float,
    darkness: float,
    cameras: Mapping[str, Camera],
    theme: Theme,
) -> None:
    """A target bursts into a star when it is struck, and then glows through the veil."""
    struck = [strike for strike in run.strikes if strike.seconds <= seconds]
    for strike in struck[-_MOST_FLARES:]:
        camera = cameras.get(game.puzzle.pieces[strike.target].room)
        age = min((seconds - strike.seconds) / _FLARE_SECONDS, 1)
        if not camera or (age == 1 and not darkness):
            continue
        pose = game.board.poses[strike.target]
        x, y = camera.to_screen(pose.x, pose.y)
        unit = _unit(camera)
        radius = pose.size * camera.scale
        rgb = theme.light_rgb[[strike.colors]]
        burst = (1 - age) ** 2
        gain = 0.4 * darkness + 0.7 * burst
        glow = strokes(rgb, x0=x, y0=y, halo=radius + (1.2 + 2 * burst) * unit, core=radius, gain0=gain)
        draw_glow(surface, surface.get_rect(), glow)
        if age < 1:
            inner = radius + 1.2 * unit * age * _FLARE_REACHES
            outer = radius + 4.2 * unit * (1 - (1 - age) ** 4) * _FLARE_REACHES
            across = np.cos(_FLARE_BEARINGS)
            down = np.sin(_FLARE_BEARINGS)
            star = strokes(
                rgb.repeat(len(across), axis=0),
                x0=x + inner * across,
                y0=y + inner * down,
                x1=x + outer * across,
                y1=y + outer * down,
                halo=0.22 * unit,
                core=0.04 * unit,
                gain0=1.4 * (1 - age),
                gain1=0.0,
            )
            draw_glow(surface, surface.get_rect(), star)


def draw_embers(surface: pygame.Surface, count: int, share: float, run: LightRun, theme: Theme) -> None:
    """Sparks in the targets' colours drift up through the room. `share` is how far through their time they are."""
    across, down, birth, size, sway = np.random.default_rng(0).random((5, count))
    age = np.clip((share - 0.45 * birth) / 0.55, 0, 1)
    unit = surface.height / 720
    masks = np.resize([WHITE, *(strike.colors for strike in run.strikes)], count)
    embers = strokes(
        theme.light_rgb[masks],
        x0=surface.width * across + 14 * unit * np.sin(math.tau * (sway + age)),
        y0=surface.height * (0.15 + 0.85 * down) - (60 + 110 * size) * unit * age,
        halo=(7 + 11 * size) * unit,
        core=(0.9 + 1.5 * size) * unit,
        gain0=np.sin(math.pi * age),
    )
    draw_glow(surface, surface.get_rect(), embers)


def _unit(camera: Camera) -> float:
    """In pixels. It follows the zoom only so far, so that a huge room's win can be seen."""
    return pygame.math.clamp(camera.scale, 14, 70)
