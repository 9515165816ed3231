"""Drawing a room under a camera that moves."""

import math
import time
from collections.abc import Iterator
from dataclasses import dataclass

import pygame

from game.puzzle.model.revision import Revision
from game.puzzle.packs.decor import Decor
from game.ui.viewing.coarsening import Coarsening
from game.ui.viewing.steering import Steering
from game.ui.viewing.stills import Still
from game.view.nesting import Shot
from game.view.paint.strips import strips_round
from game.view.room import RoomView
from game.view.style import Style
from game.view.theme import Theme, tinted

# A room round the camera's own is drawn sharp up to this many pixels in a unit.
LARGEST_SCALE = 1500
# Work on the next view fills up a frame to so many seconds: more as the camera rests, so that a large room gets done.
_LEAST_SECONDS = 0.005
_MOST_SECONDS = 0.02
_MORE_A_FRAME = 0.001
_FRAMES_UNTIL_AT_REST = 4
# Before the first picture there is nothing else to draw.
_PREPARING_SECONDS = 0.008
# While the camera moves, the last view serves for as long as it keeps within these.
_LEAST_SHARE_COVERED = 0.75
_MOST_STRETCHED = 2


@dataclass
class _Job:
    still: Still
    steps: Iterator[None]


class Projector:
    """A view serves one camera and is slow to make, so the next is made a little in each frame.

    Until it is ready the last is stretched to fit, and round that the view from home. No more than these three exist.
    """

    def __init__(self, steering: Steering, decor: Decor, theme: Theme, area: pygame.Rect | None = None) -> None:
        """It draws on `area`, which by default is the one that the camera is steered in."""
        self._steering = steering
        self._game = steering.game
        self._area = area or steering.area
        self._decor = decor
        self._theme = theme
        self._latest = self._still_of(self._as_drawn(steering.goal))
        self._home = self._latest if self._latest.shot == steering.home else None
        self._job: _Job | None = None
        self._wanted = self._latest.shot
        self._frames_wanted = 0
        self._coarsening = Coarsening()

    @property
    def view(self) -> RoomView:
        """The latest to be ready."""
        return self._latest.view

    @property
    def is_sharp(self) -> bool:
        return self._latest.shot == self._as_drawn(self._steering.shot)

    @property
    def busy(self) -> bool:
        return self._job is not None or not self.is_sharp

    def revise(self, revision: Revision) -> None:
        """Follow a revision that the game has just taken."""
        self._job = None
        for still in self._stills():
            still.revise(revision)

    def prepare(self, style: Style) -> Iterator[None]:
        """The work of the first picture, a frame's worth at a time."""
        began = time.perf_counter()
        for _ in self.view.prepare(style._replace(in_a_hurry=True)):
            if time.perf_counter() - began > _PREPARING_SECONDS:
                yield
                began = time.perf_counter()

    def draw(self, surface: pygame.Surface, seconds: float, flare: float, style: Style) -> None:
        began = time.perf_counter()
        self._coarsening.note_frame(began, self._game.lighting.tree)
        if self.is_sharp:
            self._draw_sharp(surface, seconds, flare, style)
        else:
            self._draw_stills(surface, self._stills(), [self._area], seconds, style)
        self._work(style, began)

    def _draw_sharp(self, surface: pygame.Surface, seconds: float, flare: float, style: Style) -> None:
        self._latest.put_away()
        hurried = style._replace(in_a_hurry=True, coarseness=self._coarsening.coarseness)
        self._latest.view.draw(surface, seconds, flare, hurried)
        home = [self._home] if self._home else []
        if surroundings := strips_round(self._latest.rect, self._area):
            self._draw_stills(surface, home, surroundings, seconds, style)
        elif self._home and self._home is not self._latest:
            self._home.put_away()
            self._home.view.put_away()

    def _stills(self) -> list[Still]:
        if self._home and self._home is not self._latest:
            return [self._latest, self._home]
        return [self._latest]

    def _draw_stills(
        self, surface: pygame.Surface, stills: list[Still], bare: list[pygame.Rect], seconds: float, style: Style
    ) -> None:
        """Each part of the screen gets the picture of it that needs the least stretching."""
        shot = self._steering.shot
        for still in sorted(stills, key=lambda each: abs(math.log(each.magnification(shot)))):
            place = still.place_in(shot)
            for part in filter(None, map(place.clip, bare)):
                still.draw(surface, shot, part, seconds, style)
            bare = [strip for part in bare for strip in strips_round(place, part)]
        for part in bare:
            surface.fill(self._theme.backdrop, part)

    # Making views

    def _as_drawn(self, shot: Shot) -> Shot:
        """The same picture, on the outermost room that need be drawn and can be.

        Round a chamber that machinery moves, the room would have to be drawn afresh in every frame.
        """
        game = self._game
        drawn = Shot(shot.room, shot.camera.on_whole_pixels())
        while drawn.room != self._steering.home.room and not drawn.fills(self._area, game):
            chamber = game.puzzle.chambers[drawn.room]
            if chamber.drive or drawn.camera.scale * chamber.zoom > LARGEST_SCALE:
                break
            drawn = drawn.on(chamber.room, game)
        return drawn

    def _still_of(self, shot: Shot) -> Still:
        view = RoomView(self._game, shot.camera, self._area, shot.room, self._decor, theme=self._theme)
        is_outermost = shot.room == self._steering.home.room
        return Still(view, has_surroundings=is_outermost, ground=tinted(self._theme.bench_edge, self._decor.hue))

    def _work(self, style: Style, began: float) -> None:
        wanted = self._as_drawn(self._steering.goal)
        self._frames_wanted = self._frames_wanted + 1 if wanted == self._wanted else 0
        self._wanted = wanted
        if self._home and wanted == self._home.shot:
            self._job = None
            if not self._steering.is_gliding:
                self._latest = self._home
            return
        needed = self._steering.home if wanted == self._latest.shot and not self._home else wanted
        is_at_rest = self._frames_wanted >= _FRAMES_UNTIL_AT_REST
        # While the camera wanders, a view that is a little behind it is better than none.
        if self._job and self._job.still.shot != needed and is_at_rest:
            self._job = None
        if self._job:
            frames_at_rest = 0 if self._steering.is_gliding else self._frames_wanted
            self._carry_on(self._job, began + min(_LEAST_SECONDS + frames_at_rest * _MORE_A_FRAME, _MOST_SECONDS))
        elif needed != self._latest.shot and (is_at_rest or self._is_left_behind()):
            still = self._still_of(needed)
            self._job = _Job(still, still.view.prepare(style))

    def _is_left_behind(self) -> bool:
        goal = self._steering.goal
        place = self._latest.place_in(goal)
        share = place.width * place.height / (self._area.width * self._area.height)
        return share < _LEAST_SHARE_COVERED or self._latest.magnification(goal) > _MOST_STRETCHED

    def _carry_on(self, job: _Job, deadline: float) -> None:
        for _ in job.steps:
            if time.perf_counter() > deadline:
                return
        self._job = None
        if job.still.shot == self._steering.home:
            self._home = job.still
        else:
            self._latest = job.still
