"""A player who judges every position by eye, and so is a few pixels out."""

import math
import random

import pygame

from game.optics.colors import NAMES
from game.rules.aiming.trials import steady_light

_MOST_PIXELS_OUT = 3
_MOTIONS_IN_A_DRAG = 4


def heading_of(node):
    return (pygame.Vector2(node.end) - node.start).normalize()


class Player:
    """Counts its gestures. A gesture runs from a press to its release, and may be steered by what it shows."""

    def __init__(self, driver, seed):
        self.driver = driver
        self.game = driver.screen.game
        self.gestures = 0
        self._random = random.Random(seed)
        self._spot = (0, 0)

    def sees(self, x, y, room=""):
        return self._roughly(self.driver.at(x, y, room))

    def sees_piece(self, name):
        index = self.game.puzzle.index_of[name]
        pose = self.game.board.poses[index]
        return self.sees(pose.x, pose.y, self.game.puzzle.pieces[index].room)

    def sees_spare(self, slot=0):
        return self._roughly(self.driver.screen.tray.slots[slot].center)

    def sees_beam(self, color, after, share=0.6):
        """A spot on the last light of this colour that has left a piece other than straight through it."""
        index = self.game.puzzle.index_of[after]
        leaving = [child for node in steady_light(self.game).ending_on(index) for child in node.children]
        turned = [node for node in leaving if node.reflected or self.game.puzzle.pieces[index].is_glass]
        node = [node for node in turned if node.colors >> NAMES.index(color) & 1][-1]
        return self.sees_on(node, share)

    def sees_on(self, node, share):
        path = node.path
        along = share * (len(path) - 1)
        x, y = pygame.Vector2(path[int(along)]).lerp(path[int(along) + 1], along % 1)
        return self.sees(x, y, list(self.game.puzzle.rooms)[node.room])

    def sees_across(self, node, x):
        """Where straight light in the outer room is at this x."""
        dx, dy = heading_of(node)
        return self.sees(x, node.start[1] + (x - node.start[0]) * dy / dx)

    def last_light(self, color):
        return [node for node in steady_light(self.game).nodes if node.colors == 1 << NAMES.index(color)][-1]

    def gets(self, target, color):
        """Whether the target with this number shows that it has the colour."""
        return bool(list(self.game.targets.values())[target].gets >> NAMES.index(color) & 1)

    def drag(self, start, end):
        self._press(start)
        self._move_to(end, _MOTIONS_IN_A_DRAG)
        self._release()

    def drag_until(self, start, way, is_right, pixels=3):
        """Quickly to the first spot of a way, then slowly along it. It lets go once the picture is right."""
        self._press(start)
        self._move_to(way[0], _MOTIONS_IN_A_DRAG)
        for spot in way[1:]:
            self._move_to(spot, math.ceil(math.dist(self._spot, spot) / pixels), is_right)
        self._release()

    def watch(self, has_happened, seconds):
        for _ in range(seconds * 5):
            if not has_happened():
                self.driver.window.frame(0.2)

    def _roughly(self, spot):
        return tuple(round(each) + self._random.randint(-_MOST_PIXELS_OUT, _MOST_PIXELS_OUT) for each in spot)

    def _press(self, spot):
        self.gestures += 1
        self._spot = spot
        self.driver.send(pygame.MOUSEBUTTONDOWN, pos=spot, button=1)

    def _move_to(self, end, motions, is_right=lambda: False):
        start = pygame.Vector2(self._spot)
        for motion in range(1, motions + 1):
            if is_right():
                return
            self._spot = tuple(map(round, start.lerp(end, motion / motions)))
            self.driver.point(self._spot)

    def _release(self):
        self.driver.send(pygame.MOUSEBUTTONUP, pos=self._spot, button=1)
