"""The map."""

import math
from collections.abc import Callable, Collection, Sequence
from functools import partial

import pygame

from game.geometry.points import Point
from game.ui.app.animation import Animation
from game.ui.input.controls import DIRECTIONS, TAB_STEPS, Action
from game.ui.input.dead_zone import DeadZone
from game.ui.input.directions import nearest_toward
from game.ui.input.fingers import Pinch
from game.ui.input.wheel import WholeNotches
from game.ui.map.world_screen import WorldScreen
from game.ui.widgets.button import Button
from game.ui.widgets.key_prompts import KeyPrompt, draw_prompts
from game.ui.widgets.widget import Widget
from game.view.lettering.headings import heading
from game.view.paint.pills import pill
from game.view.paint.scrim import draw_scrims
from game.view.paint.text import put
from game.view.world.marks import arrow
from game.view.world.view import WorldView

_ROOM_WIDTHS = (130, 200, 290)  # at each zoom after the first, which shows the whole building
_ZOOM_STEPS = {Action.TURN_RIGHT: 1, Action.TURN_LEFT: -1, Action.ZOOM_IN: 1, Action.ZOOM_OUT: -1}
_GLIDE_SECONDS = 0.25


class WorldMap(WorldScreen):
    """Drag to look round, and click a room to enter it. Rooms go by their index. The `fresh` ones fade in."""

    shows_standings = True
    widest_whole = _ROOM_WIDTHS[-1]  # of a room, when the whole building is shown

    def __init__(
        self,
        view: WorldView,
        title: str,
        rooms: Collection[int],
        current: int,
        enter: Callable[[int], None],
        back: Callable[[], object],
        fresh: Collection[int] = (),
        chosen: int | None = None,
    ) -> None:
        super().__init__(view)
        self.chosen = current if chosen is None else chosen
        self.shown = set(rooms)  # those that can be entered
        self._reach = self._reach_of_shown()
        self._title = title
        self._current = current
        self._enter = enter
        self._back = back
        self._press: DeadZone | None = None
        self._dragged_to: Point = (0, 0)
        self._notches = WholeNotches()
        self._pinched_at: Point | None = None
        view.centre = view.middle_of(self.chosen)
        self._lighting.start(self._fade_in(fresh))

    @property
    def zoom(self) -> int:
        return self._nearest_zoom(self.wanted_zoom)

    @property
    def wanted_zoom(self) -> int:
        return self.context.settings.map_zoom

    def want_zoom(self, zoom: int) -> None:
        self.context.settings.map_zoom = zoom

    def show_rooms(self, view: WorldView, rooms: Collection[int]) -> None:
        """The pack has changed. The map goes on looking at the same place."""
        centre = self.view.centre
        width = self.view.width
        self.view = view
        self.shown = set(rooms)
        self._reach = self._reach_of_shown()
        if self.chosen not in rooms:
            self.chosen = max(rooms)
        if self._current not in rooms:
            self._current = max(rooms)
        self.resize(self.rect.size)
        view.centre = centre
        view.width = width

    def resize(self, size: tuple[int, int]) -> None:
        super().resize(size)
        view = self.view
        view.area = self.area_for_map()
        view.width = self._widths()[self.zoom]
        if self.zoom == 0:
            view.centre, _ = view.whole(self.chosen)

    def area_for_map(self) -> pygame.Rect:
        return self.rect.inflate(0, -2 * (self._button_side + 16 * self.unit))

    @property
    def _button_side(self) -> int:
        return self.context.target(40 * self.unit)

    def widgets(self) -> Sequence[Widget]:
        side = self._button_side
        corner = pygame.Rect(0, 0, side, side).move_to(topright=(self.rect.right - 20 * self.unit, 8 * self.unit))
        pitch = side * 1.15
        return [
            Button(corner, self._back, icon="back", tip="Back"),
            Button(corner.move(-pitch, 0), partial(self._zoom_by, 1), icon="plus", tip="Closer"),
            Button(corner.move(-2 * pitch, 0), partial(self._zoom_by, -1), icon="minus", tip="Further"),
            Button(corner.move(-3 * pitch, 0), self._show_whole_or_close, icon="out", tip="Whole or close"),
        ]

    def prompts(self) -> list[KeyPrompt]:
        if self.context.on_touch:
            return [("Tap", "a room to play it"), ("Drag", "look round"), ("Pinch", "zoom")]
        name_of = self.context.name_of
        return [
            (name_of(*DIRECTIONS), "choose"),
            (name_of(Action.CONFIRM), "play"),
            (name_of(Action.TURN_LEFT, Action.TURN_RIGHT), "zoom"),
        ]

    def press(self, action: Action) -> None:
        if action in (Action.BACK, Action.MAP):
            self._back()
        elif action == Action.CONFIRM:
            self._enter(self.chosen)
        elif action in _ZOOM_STEPS:
            self._zoom_by(_ZOOM_STEPS[action])
        elif action == Action.FIT:
            self._show_whole_or_close()
        elif action in TAB_STEPS:
            rooms = sorted(self.shown)
            at = rooms.index(self.chosen) + TAB_STEPS[action]
            self._go_to(rooms[at % len(rooms)])
        elif action in DIRECTIONS:
            self._go_to(self._room_toward(DIRECTIONS[action]))

    def scroll(self, notches: float) -> None:
        if steps := self._notches.after(notches):
            self._zoom_by(steps, self.context.pointer)

    def pinch(self, pinch: Pinch) -> None:
        """The pictures stretch with the fingers."""
        view = self.view
        widths = self._widths()
        width = pygame.math.clamp(view.width * pinch.growth, widths[0], widths[-1])
        self._gliding.stop()
        self._pinched_at = pinch.middle
        view.pan(pinch.shift)
        view.centre = self._centre_keeping(pinch.middle, width)
        view.width = width
        view.is_zooming = True

    def end_pinch(self) -> None:
        """It settles on the nearest zoom."""
        if self._pinched_at:
            misfits = [abs(math.log(width / self.view.width)) for width in self._widths()]
            self._zoom_by(misfits.index(min(misfits)) - self.zoom, self._pinched_at)
        self._pinched_at = None

    def tell_of(self, spot: Point) -> bool:
        """Pointing has chosen the room, which shows its name."""
        return self.room_at(spot) is not None

    def room_at(self, spot: Point) -> int | None:
        map_spot = self.view.spot_at(spot)
        if not self.view.area.collidepoint(spot) or not self.view.rect_of(map_spot).collidepoint(spot):
            return None
        room = self.view.plan.room_at.get(map_spot)
        return room if room in self.shown else None

    def pointer_down(self, spot: Point) -> None:
        if not self.view.is_zooming:
            self._gliding.stop()
        self._press = DeadZone(spot, self.unit)
        self._dragged_to = spot

    def pointer_moved(self, spot: Point) -> None:
        if self._press is None:
            room = self.room_at(spot)
            if room is not None:
                self.chosen = room
        elif self._press.is_left(spot):
            self.view.pan((spot[0] - self._dragged_to[0], spot[1] - self._dragged_to[1]))
            self._dragged_to = spot

    def pointer_up(self, spot: Point) -> None:
        was_click = self._press is not None and not self._press.is_left(spot)
        self._press = None
        room = self.room_at(spot)
        if was_click and self._is_too_small_to_tap and self.view.area.collidepoint(spot):
            self._zoom_by(1, spot)
        elif was_click and room is not None:
            self._enter(room)

    @property
    def _is_too_small_to_tap(self) -> bool:
        room = self.view.rect_of(self.view.rooms[self.chosen].spot)
        return self.context.on_touch and self.zoom == 0 and room.height < self.context.fingertip

    def let_go(self) -> None:
        self._press = None

    def draw(self, surface: pygame.Surface) -> None:
        super().draw(surface)
        view = self.view
        view.draw_frame(surface, view.rooms[self.chosen].spot, self.context.theme.brass_bright, 2.5)
        view.draw_labels(surface, with_badges=self.shows_standings)
        if not view.is_zooming:
            view.draw_name(surface, self.chosen)
        if self.shows_standings:
            self._draw_you_are_here(surface)
        self._draw_arrows(surface)
        self.draw_bars(surface)
        self.draw_widgets(surface)

    def _reach_of_shown(self) -> list[tuple[int, int]]:
        """The least and greatest column, and the same of the rows."""
        spots = (self.view.rooms[room].spot for room in self.shown)
        return [(min(axis), max(axis)) for axis in zip(*spots, strict=True)]

    def _widths(self) -> list[float]:
        _, whole = self.view.whole(self.chosen)
        whole = min(whole, self._in_pixels(self.widest_whole))
        return [whole, *(width for width in map(self._in_pixels, _ROOM_WIDTHS) if width > 1.2 * whole)]

    def _nearest_zoom(self, wanted: int) -> int:
        return min(max(wanted, 0), len(self._widths()) - 1)

    def _show_whole_or_close(self) -> None:
        self._zoom_by(-self.zoom or 2)

    def _zoom_by(self, steps: int, pixel: Point | None = None) -> None:
        """What is at the pixel stays there. With none, it goes to the chosen room."""
        view = self.view
        self.want_zoom(self._nearest_zoom(self.zoom + steps))
        width = self._widths()[self.zoom]
        if self.zoom == 0:
            centre, _ = view.whole(self.chosen)
        elif pixel and view.area.collidepoint(pixel):
            centre = self._centre_keeping(pixel, width)
        else:
            centre = view.middle_of(self.chosen)
        self._gliding.start(self._glide(centre, width, _GLIDE_SECONDS))

    def _centre_keeping(self, pixel: Point, width: float) -> pygame.Vector2:
        """For rooms of this width, with the same place at the pixel."""
        place = pygame.Vector2(self.view.place_at(pixel))
        return place + (self.view.centre - place) * self.view.width / width

    def _draw_you_are_here(self, surface: pygame.Surface) -> None:
        theme = self.context.theme
        room = self.view.rect_of(self.view.rooms[self._current].spot)
        if room.width > 100 * self.unit:
            put(surface, pill("you are here", theme.brass, 11 * self.unit, theme=theme), topleft=room.topleft)
        else:
            put(surface, arrow(-45, 11 * self.unit, theme), center=room.move(5 * self.unit, 5 * self.unit).topleft)

    def _draw_arrows(self, surface: pygame.Surface) -> None:
        """One on each side of the screen beyond which there are more rooms to enter."""
        view = self.view
        inner = view.area.inflate(-24 * self.unit, -24 * self.unit)
        left, low = view.spot_at(view.area.bottomleft)
        right, high = view.spot_at(view.area.topright)
        columns, rows = self._reach
        for has_more, pixel, degrees in (
            (max(columns) > right, inner.midright, 0),
            (max(rows) > high, inner.midtop, 90),
            (min(columns) < left, inner.midleft, 180),
            (min(rows) < low, inner.midbottom, 270),
        ):
            if has_more:
                put(surface, arrow(degrees, 14 * self.unit, self.context.theme), center=pixel)

    def draw_bars(self, surface: pygame.Surface) -> None:
        theme = self.context.theme
        unit = self.unit
        header = self.rect.move_to(height=self.view.area.top)
        footer = self.rect.move_to(top=self.view.area.bottom).clip(self.rect)
        draw_scrims(surface, self.view.area, False, theme)
        title = heading(
            self._title, 22 * unit, theme.text, theme, round(header.width - 4.6 * self._button_side - 46 * unit)
        )
        put(surface, title, midleft=(20 * unit, header.centery))
        draw_prompts(surface, self.prompts(), footer.inflate(-40 * unit, 0), self.look)

    def _room_toward(self, direction: Point) -> int:
        spots = {room: self.view.rooms[room].spot for room in self.shown}
        nearest = nearest_toward(direction, self.view.rooms[self.chosen].spot, spots)
        return self.chosen if nearest is None else nearest

    def _go_to(self, room: int) -> None:
        self.chosen = room
        self.context.sounds.play("tick")
        view = self.view
        centre = view.middle_of(room) if self.zoom else view.whole(room)[0]
        self._gliding.start(self._glide(centre, self._widths()[self.zoom], _GLIDE_SECONDS))

    def _fade_in(self, rooms: Collection[int]) -> Animation:
        for share in self._lighting.over(0.9):
            for room in rooms:
                self.view.lights[room] = share * self.view.standings[room].value
            yield
