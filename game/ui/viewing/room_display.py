"""The part of the screen that shows the room, with one camera for it and all its chambers."""

from collections.abc import Iterator, Mapping

import pygame

from game.geometry.points import Point
from game.puzzle.packs.decor import Decor
from game.rules.game import Game
from game.ui.viewing.projector import LARGEST_SCALE, Projector
from game.ui.viewing.steering import Steering
from game.view.camera import Camera
from game.view.memo import Memo
from game.view.nesting import Shot
from game.view.paint.scrim import draw_scrims
from game.view.style import Style
from game.view.theme import Theme

# A chamber that is entered takes this share of the screen, so that the room round it stays in view.
_CHAMBER_SHARE = 0.78
# A large one takes more, up to the second share, so that going in still brings it closer.
_LEAST_GAIN = 1.3
_MOST_CHAMBER_SHARE = 0.94
_NEARLY = 0.97


class RoomDisplay:
    """`room` is the one that the player is in: the innermost that is in the middle, and as large as when entered."""

    steering: Steering  # from `lay_out` on
    projector: Projector

    def __init__(self, game: Game, decor: Decor) -> None:
        self._game = game
        self._decor = decor
        self.area = pygame.Rect()
        self._cameras = Memo(self._find_cameras)

    @property
    def room(self) -> str:
        return self.steering.goal.room

    @property
    def cameras(self) -> Mapping[str, Camera]:
        """As they are now, for each room that is neither too small to see nor far too large."""
        chambers = [self._game.board.poses[self._game.puzzle.index_of[name]] for name in self._game.puzzle.chambers]
        return self._cameras(self.steering.shot, chambers)

    @property
    def busy(self) -> bool:
        return self.steering.is_gliding or self.projector.busy

    def lay_out(self, area: pygame.Rect, fitted_area: pygame.Rect, theme: Theme) -> None:
        """Rooms are drawn all over `area`, and fitted to `fitted_area`. What was in the middle stays there."""
        bookmark = self._bookmark() if self.area else None
        self.area = area
        self._fitted_area = fitted_area
        self._theme = theme
        self.steering = Steering(self._game, area, self.framing_of(""))
        if bookmark:
            self.steering.go_to(self._shot_at(*bookmark))
        self.projector = Projector(self.steering, self._decor, theme)

    def framing_of(self, room: str) -> Shot:
        """How a room is shown when it is entered."""
        camera = Camera.fitting(*self._game.puzzle.size_of(room), self._fitted_area)
        if not room:
            return Shot(room, camera)
        return self._with_less_void(Shot(room, camera.zoomed(self._scale_of(room), self._fitted_area.center)))

    def one_step_out(self) -> Shot:
        """All of the room that the player is in, or if that is in view already, all of the next."""
        framing = self.framing_of(self.room)
        is_closer = self.steering.goal.camera.scale * _NEARLY > framing.camera.scale
        if is_closer or not self.room:
            return framing
        return self.framing_of(self._game.puzzle.chambers[self.room].room)

    def find_own_room(self) -> None:
        """After the camera has been steered freely, into a chamber or out of one."""
        steering = self.steering
        while self.room and not self._is_entered(steering.goal):
            steering.hold_on_to(self._game.puzzle.chambers[self.room].room)
        if steering.is_home:
            return
        for room, camera in steering.goal.cameras_within(self._game).items():
            if room != self.room and self._is_entered(Shot(room, camera)):
                steering.hold_on_to(room)

    def room_at(self, spot: Point) -> str:
        """The innermost that is drawn there."""
        rooms = [room for room, camera in self.cameras.items() if Shot(room, camera).holds(spot, self._game)]
        return rooms[-1] if rooms else ""

    def point_in(self, room: str, spot: Point) -> Point | None:
        """What lies at a spot of the screen, if that is part of this room."""
        shot = self.steering.goal.on(room, self._game)
        return shot.camera.to_world(*spot) if shot.holds(spot, self._game) else None

    def middle_if_away(self, room: str) -> Point | None:
        """Where a spare should go, so that it is in view."""
        return None if self.steering.is_home else self.point_in(room, self.area.center)

    def chamber_at(self, spot: Point) -> str | None:
        """The innermost there, however small, unless the player is in it already."""
        puzzle = self._game.puzzle
        room = self.room_at(spot)
        for name, chamber in puzzle.chambers.items():
            stands_there = chamber.room == room and self._game.board.poses[puzzle.index_of[name]].placed
            if stands_there and self.steering.shot.on(name, self._game).holds(spot, self._game):
                return name
        return None if room in puzzle.ancestry(self.room) else room

    def prepare(self, window: pygame.Rect, style: Style) -> Iterator[None]:
        """The work of the first picture, a frame's worth at a time."""
        self._cover(window)
        return self.projector.prepare(style)

    def draw(self, surface: pygame.Surface, seconds: float, flare: float, style: Style) -> None:
        """The building runs on beyond `area`, to the edges of the surface."""
        self._cover(surface.get_rect())
        self.projector.draw(surface, seconds, flare, style)
        is_home = self.steering.is_home
        draw_scrims(surface, self._fitted_area if is_home else self.area, is_home, self._theme)
        if not is_home:
            for y in (self.area.top, self.area.bottom - 1):
                pygame.draw.line(surface, self._theme.line, (self.area.left, y), (self.area.right, y))

    def _cover(self, window: pygame.Rect) -> None:
        if self.projector.view.area != window:
            self.projector = Projector(self.steering, self._decor, self._theme, window)

    def _scale_of(self, room: str) -> float:
        """When it is entered."""
        fitting = Camera.fitting(*self._game.puzzle.size_of(room), self._fitted_area).scale
        if not room:
            return fitting
        chamber = self._game.puzzle.chambers[room]
        from_outside = self._scale_of(chamber.room) / chamber.zoom
        scale = pygame.math.clamp(_LEAST_GAIN * from_outside, _CHAMBER_SHARE * fitting, _MOST_CHAMBER_SHARE * fitting)
        return max(scale, from_outside)

    def _with_less_void(self, shot: Shot) -> Shot:
        """A chamber by a wall moves that way, to show more of the rest. It stays in view, and over the middle."""
        puzzle = self._game.puzzle
        outermost = shot.camera_on("", self._game)
        left, top = outermost.to_screen(0, puzzle.height)
        right, bottom = outermost.to_screen(puzzle.width, 0)
        box = shot.camera.room_rect(*puzzle.size_of(shot.room))
        area = self._fitted_area
        slack_x = max(min(area.width * _MOST_CHAMBER_SHARE - box.width, box.width * 0.8) / 2, 0)
        slack_y = max(min(area.height * _MOST_CHAMBER_SHARE - box.height, box.height * 0.8) / 2, 0)
        rightward = pygame.math.clamp(_evening_out(left - area.left, area.right - right), -slack_x, slack_x)
        downward = pygame.math.clamp(_evening_out(top - area.top, area.bottom - bottom), -slack_y, slack_y)
        return Shot(shot.room, shot.camera.panned(rightward, downward).on_whole_pixels())

    def _is_entered(self, shot: Shot) -> bool:
        if not shot.holds(self._fitted_area.center, self._game):
            return False
        return shot.camera.scale >= _NEARLY * self._scale_of(shot.room)

    def _find_cameras(self, shot: Shot, _chamber_poses: object) -> dict[str, Camera]:
        puzzle = self._game.puzzle
        while shot.room and shot.camera.scale * puzzle.chambers[shot.room].zoom <= LARGEST_SCALE:
            shot = shot.on(puzzle.chambers[shot.room].room, self._game)
        return shot.cameras_within(self._game)

    def _bookmark(self) -> tuple[str, Point, float] | None:
        """The room, the point in the middle, and how much closer than on entering: all that fits any window."""
        if self.steering.is_home:
            return None
        camera = self.steering.goal.camera
        return self.room, camera.to_world(*self._fitted_area.center), camera.scale / self._scale_of(self.room)

    def _shot_at(self, room: str, middle: Point, closeness: float) -> Shot:
        scale = self._scale_of(room) * closeness
        x, y = self._fitted_area.center
        return Shot(room, Camera(scale, x - middle[0] * scale, y + middle[1] * scale))


def _evening_out(void_before: float, void_after: float) -> float:
    """The shift that leaves no void at either end, or failing that the same at both. Less than none is overhang."""
    if void_before + void_after > 0:
        return (void_after - void_before) / 2
    return max(void_after, 0) - max(void_before, 0)
