"""Rooms that take fine work are won with rough positions, once the idea is known."""

import os

import pytest
from by_eye import Player, heading_of
from helpers import ROOT

from game.optics.colors import NAMES
from game.puzzle.xml.reader import load
from game.rules.aiming.trials import steady_light
from game.rules.game import Game
from game.ui.play.play import Play

MOST_GESTURES = 12
SEEDS = range(int(os.environ.get("EYE_SEEDS", "2")))


def watch_your_back(player):
    player.drag(player.sees_beam("green", after="low"), player.sees_piece("high"))
    player.drag(player.sees_beam("green", after="high"), player.sees_piece("bank"))
    player.drag(player.sees_beam("green", after="bank", share=0.2), player.sees(3.5, 10.5))


def white_again(player):
    def is_level():
        """All seven colours cross the room, and seem to spread no more."""
        slopes = [heading_of(player.last_light(color)).y for color in NAMES]
        return max(slopes) - min(slopes) < 0.03

    player.drag(player.sees_spare(), player.sees_across(player.last_light("green"), 13.5))
    # Lifting the fan turns the prism, until it takes in the red edge too.
    lifting = [player.sees(21, 8.5), player.sees(21, 10.5)]
    player.drag_until(player.sees_beam("cyan", after="left-prism", share=0.4), lifting, is_level)
    player.drag(player.sees_spare(), player.sees_across(player.last_light("green"), 20))
    player.drag(player.sees_beam("blue", after="right-prism"), player.sees(28.3, 4.2))
    if not player.game.satisfied:
        # The colours meet just beside the target, so the prism is eased up and down.
        x, y = player.game.board.poses[player.game.puzzle.index_of["right-prism"]][:2]
        easing = [player.sees(x + dx, y + dy) for dx, dy in ((0, 0), (0.6, 0.4), (-0.6, -0.4))]
        player.drag_until(player.sees_piece("right-prism"), easing, lambda: player.game.satisfied, pixels=2)


def slingshot(player):
    def warm_colors_are_home():
        return player.gets(0, "red") and player.gets(1, "orange") and player.gets(2, "yellow")

    # The hole is raised toward the beams, a little further along each time, while the three targets are watched.
    combing = [player.sees(x, y) for x in (7.5, 7.25, 7.75) for y in (11.7, 12.3)]
    player.drag_until(player.sees_piece("peeler"), combing, warm_colors_are_home, pixels=1)
    player.drag(player.sees_spare(), player.sees(26.5, 17.6))
    player.drag(player.sees_beam("blue", after="flat", share=0.3), player.sees(21.5, 10.5))
    player.drag(player.sees_beam("blue", after="flat", share=0.8), player.sees(32.5, 5.6))
    player.drag(player.sees_spare(slot=1), player.sees(33, 5.6))
    player.drag(player.sees_beam("blue", after="dish", share=0.3), player.sees(25.5, 1.7))
    dish = player.game.puzzle.index_of["dish"]
    x, y = player.driver.screen.piece_controller.handles(dish).resize
    player.drag_until((x, y), [(x - 5, y + 20), (x - 20, y + 100)], lambda: player.game.satisfied)


def russian_dolls(player):
    house_ring = 10, 25, "house"
    player.drag(player.sees_beam("red", after="red"), player.sees(6, 14))
    player.drag(player.sees_beam("red", after="porter"), player.sees(6.5, 4))
    player.drag(player.sees_beam("green", after="half"), player.sees(*house_ring))
    player.drag(player.sees_beam("green", after="green"), player.sees(*house_ring))
    player.drag(player.sees_beam("red", after="long", share=0.9), player.sees(37, 10, "attic"))
    player.drag(player.sees_beam("blue", after="blue"), player.sees(36, 28, "trunk"))
    # Each mirror slides along its rail with its light held on the ring, until the light arrives.
    for name, room, start, end, target, color in (
        ("half", "house", (3, 7), (3, 15), 0, "green"),
        ("green", "house", (3, 24), (3, 15), 1, "green"),
        ("blue", "trunk", (30, 8), (7, 8), 1, "blue"),
    ):
        way = [player.sees(*start, room), player.sees(*end, room)]
        player.drag_until(player.sees_piece(name), way, lambda t=target, c=color: player.gets(t, c))


def winding_up(player):
    game = player.game
    ice = game.puzzle.index_of["ice-1"]

    def is_on_the_ice():
        return bool(steady_light(game).ending_on(ice))

    def sees_outer_beam(x):
        return player.sees_across(next(node for node in steady_light(game).nodes if node.room == 0), x)

    player.drag(player.sees_beam("red", after="inner"), player.sees(14, 17, "works"))
    player.drag(player.sees_piece("inner"), player.sees(3, 13, "works"))
    player.drag(player.sees_spare(), sees_outer_beam(17.5))
    player.drag(player.sees_beam("red", after="spare", share=0.3), player.sees_piece("lap"))
    if not is_on_the_ice():
        player.drag_until(player.sees_piece("spare"), [sees_outer_beam(17), sees_outer_beam(19)], is_on_the_ice)
    player.watch(lambda: not game.board.poses[ice].placed, seconds=8)

    player.drag(player.sees_piece("inner"), player.sees(3, 14.5, "works"))
    player.drag(player.sees_piece("spare"), sees_outer_beam(28.5))
    player.drag(player.sees_beam("red", after="spare"), player.sees(28.5, 5.5))
    player.watch(lambda: game.solved, seconds=7)
    if not game.solved:
        player.watch(lambda: any(node.colors == 1 for node in game.lighting.tree.nodes), seconds=7)
        player.drag(player.sees_on(player.last_light("red"), 0.5), player.sees(13, 2.1))


ROOMS = {
    "reflection/04-watch-your-back": watch_your_back,
    "refraction/12-white-again": white_again,
    "reflection/20-slingshot": slingshot,
    "beyond/05-russian-dolls": russian_dolls,
    "beyond/10-winding-up": winding_up,
}


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("room", ROOMS)
def test_a_room_is_won_by_eye_in_few_gestures(driver, room, seed):
    game = Game(load(ROOT / "puzzles" / f"{room}.xml"))
    driver.window.show(Play(game, {}))
    player = Player(driver, seed)
    ROOMS[room](player)
    player.watch(lambda: game.solved, seconds=7)
    assert game.solved
    assert len(game.history.undoable) <= player.gestures <= MOST_GESTURES
