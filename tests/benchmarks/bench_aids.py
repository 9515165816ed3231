"""Whole frames at 1920 by 1080 while a beam is dragged, a mirror glides, or light is picked out."""

import math
from dataclasses import replace

import numpy as np
import pygame
from bench_frames import FRAMES, frames
from driver import Driver
from helpers import CASES, ROOT, room
from timing import frame_spread, show

from game.cli.commands.bench import with_a_piece_to_turn
from game.puzzle.model.piece import Allow
from game.puzzle.xml.reader import load
from game.rules.aiming.ways import grip_on
from game.ui.app.window import Window
from game.ui.handling.beams.glide import incoming_light
from game.ui.play.play import Play
from game.view.paint.sketch import polar

_FRAMES_TO_COMPARE = 16


def shown(driver, game):
    driver.window.show(Play(game, {}))
    driver.wait(1, frames=3)
    return game


def solved_but_not_won(puzzle):
    """With its stored answer in place, since most light is on its way then. A target in a corner stays dark."""
    (never_lit,) = room('<target id="never-lit" x="0.1" y="0.1" radius="0.1" needs="white"/>').pieces
    game, _ = with_a_piece_to_turn(replace(puzzle, pieces=(*puzzle.pieces, never_lit)))
    return game


def beam_to_take(driver, game):
    """The middle of the last one that can be dragged."""
    rooms = list(game.puzzle.rooms)
    for node in reversed(game.lighting.tree.nodes[:2000]):
        if rooms[node.room] in driver.screen.room_display.cameras and grip_on(node, game):
            path = node.path
            spot = driver.at(*np.mean(path[len(path) // 2 - 1 :][:2], axis=0), rooms[node.room])
            driver.point(spot)
            if driver.screen.piece_controller.hovered_beam:
                return spot
    return None


def aiming(driver, game, count):
    """To and fro, far enough to take most beams out of reach."""
    start = beam_to_take(driver, shown(driver, game))
    if start is None:
        return []
    driver.send(pygame.MOUSEBUTTONDOWN, pos=start, button=1)
    return frames(driver, lambda number: polar(200 * math.sin(number / 15), 60 + number, start), count)


def gliding(driver, game, count):
    shown(driver, game)
    for index in game.puzzle.movable:
        if incoming := incoming_light(game, index):
            start = driver.at(*game.board.poses[index][:2], game.puzzle.pieces[index].room)
            dx, dy = np.subtract(incoming.end, incoming.path[-2])
            driver.screen.piece_controller.grab(index, Allow.MOVE, start)
            bearing = math.degrees(math.atan2(-dy, dx))
            return frames(driver, lambda number, s=start, b=bearing: polar(60 * math.sin(number / 15), b, s), count)
    return []


def pointing(driver, game, count):
    start = beam_to_take(driver, shown(driver, game))
    if start is None:
        return []
    return frames(driver, lambda number: polar(4 + 40 * (number // 60 % 2), number, start), count)


def run(scratch):
    window = Window((1920, 1080))
    driver = Driver(window)
    campaign = [load(path) for path in sorted(ROOT.glob("puzzles/*/*.xml"))]
    for aid in (aiming, gliding, pointing):

        def usual_frame(puzzle, aid=aid):
            samples = aid(driver, solved_but_not_won(puzzle), _FRAMES_TO_COMPARE)
            return np.median([each.thread for each in samples] or 0)

        busiest = max(campaign, key=usual_frame)
        show(f"{aid.__name__} in {busiest.id}", frame_spread(aid(driver, solved_but_not_won(busiest), FRAMES)))
        for name in ("spectrum", "hall"):
            game, _ = with_a_piece_to_turn(load(CASES / "bench" / f"{name}.xml"))
            if samples := aid(driver, game, FRAMES):
                show(f"{aid.__name__} in {name}", frame_spread(samples))
    window.native.destroy()
