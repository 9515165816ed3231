"""Each kind of edit, made through the editor's screen and timed by the whole frame in which it is made."""

import math
import random
import time
from collections import defaultdict

import pygame
from timing import frame_time

from game.puzzle.pieces.doors import Door
from game.puzzle.pieces.lasers import Laser
from game.puzzle.pieces.plates import Mirror
from game.puzzle.pieces.sensors import Switch

CTRL = pygame.KMOD_LCTRL


class TimedEdits:
    """Every edit is undone, so each starts from the same room. `times` has the frames of each kind."""

    def __init__(self, driver, editor):
        self.driver = driver
        self.editor = editor
        self.canvas = editor.canvas
        self.times = defaultdict(list)

    def run(self, lit, count):
        """On `count` pieces that the light meets, or that it does not."""
        game = self.canvas.preview.game
        met = set(game.lighting.tree.pieces_met())
        pieces = [piece for index, piece in enumerate(game.puzzle.pieces) if (index in met) == lit]
        lasers = [piece for piece in pieces if isinstance(piece, Laser)]
        rng = random.Random(0)
        for piece in rng.choices(pieces, k=count):
            for edit in (self.drag, self.turn, self.change_a_field, self.delete, self.duplicate, self.paste):
                self.canvas.select([piece.id])
                edit(piece)
            self.times["no edit, for comparison"].append(self.frame(pygame.USEREVENT))
            self.place(piece)
            self.wire(rng.choice(lasers) if lit else None, piece)
        return self.times

    def drag(self, piece):
        self.canvas.select([])
        x, y = self.spot_of(piece)
        self.driver.point((x, y))
        self.driver.send(pygame.MOUSEBUTTONDOWN, pos=(x, y), button=1)
        # A piece that cannot go one way, as into glass, is taken another.
        for dx, dy in ((8, 7), (-8, 7), (8, -7), (-8, -7)):
            spot = x + dx, y + dy
            step = self.frame(pygame.MOUSEMOTION, pos=spot, rel=(0, 0), buttons=(1, 0, 0))
            if self.editor.draft.is_trying:
                self.times["a step of a drag"].append(step)
                break
        self.edit("the end of a drag", lambda: self.frame(pygame.MOUSEBUTTONUP, pos=spot, button=1))

    def turn(self, _):
        self.edit("a turn", lambda: self.key("q"))

    def change_a_field(self, piece):
        field = self.editor.inspector.form.field((0, "y"))
        self.driver.click(field.rect.center)
        field.focus()
        self.driver.key("a", CTRL)
        self.driver.type(str(piece.y + 0.3))
        self.edit("a field's change", lambda: self.key("return"))

    def delete(self, _):
        self.edit("a deletion", lambda: self.key("delete"))

    def duplicate(self, _):
        self.edit("a duplication", lambda: self.key("d", CTRL))

    def paste(self, piece):
        self.driver.key("c", CTRL)
        self.driver.point(self.spot_of(piece, aside=1))
        self.edit("a paste", lambda: self.key("v", CTRL))

    def place(self, piece):
        self.editor.tools.choose(Mirror)
        self.edit("a placing", lambda: self.click(self.spot_of(piece, aside=1)))

    def wire(self, laser, beside):
        """From a new switch to a laser, which that puts out; or with none, to a new door."""
        added = [Switch] if laser else [Door, Switch]
        for number, kind in enumerate(added, 2):
            self.editor.tools.place(kind, self.spot_of(beside, aside=number * 2.5, along=2.5))
        self.driver.key("w")
        other_end = self.spot_of(laser) if laser else self.spot_of(beside, aside=5, along=2.5)
        self.edit("a wiring", lambda: self.click(other_end))
        self.driver.key("z", CTRL, times=len(added))

    def edit(self, name, make):
        """Only an edit that is made counts."""
        before = self.editor.draft.data
        frame = make()
        if self.editor.draft.data != before:
            self.times[name].append(frame)
            self.times["an undo"].append(self.key("z", CTRL))
            self.times["a redo"].append(self.key("y", CTRL))
            self.driver.key("z", CTRL)
        assert self.editor.draft.data == before

    def spot_of(self, piece, aside=0, along=0):
        """Moved toward the middle of the room."""
        room = self.canvas.contents.room
        x = piece.x + math.copysign(aside, room.width / 2 - piece.x)
        y = piece.y + math.copysign(along, room.height / 2 - piece.y)
        return self.canvas.viewport.camera.to_screen(x, y)

    def key(self, name, mod=0):
        """The slower of the frames in which it goes down and up."""
        fields = {"key": pygame.key.key_code(name), "mod": mod, "unicode": ""}
        return max(self.frame(pygame.KEYDOWN, **fields), self.frame(pygame.KEYUP, **fields))

    def click(self, spot):
        self.driver.point(spot)
        fields = {"pos": spot, "button": 1}
        return max(self.frame(pygame.MOUSEBUTTONDOWN, **fields), self.frame(pygame.MOUSEBUTTONUP, **fields))

    def frame(self, kind, **fields):
        time.sleep(1 / 60)  # as in the real loop, where the file is written between frames
        return frame_time(lambda: self.driver.send(kind, **fields))
