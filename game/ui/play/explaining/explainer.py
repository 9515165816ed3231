"""Which thing the card tells of, and when."""

import math
from collections.abc import Callable, Sequence

import pygame
import shapely

from game.geometry.points import Point
from game.rules.aiming.ways import way_to
from game.ui.app.context import ScreenContext
from game.ui.handling.beams.beam_controller import BeamController
from game.ui.handling.beams.spotlight import Subject
from game.ui.handling.tray import TraySlot
from game.ui.input.controls import DIRECTIONS, TAB_STEPS, Action
from game.ui.input.dead_zone import DeadZone
from game.ui.play.explaining.card import Card
from game.ui.play.explaining.finding import Finder
from game.ui.play.explaining.things import BeamThing, PieceThing, Thing, piece_thing
from game.ui.play.explaining.tour import Tour
from game.ui.viewing.follower import Follower
from game.ui.viewing.navigator import Navigator
from game.ui.widgets.button import Button
from game.ui.widgets.key_prompts import KeyPrompt
from game.ui.widgets.widget import NOWHERE, Widget, widget_at

_REST_SECONDS = 0.45
_READING_SECONDS = 1.0
# A piece is selected to be worked on, so its card does not stay.
_SELECTED_SECONDS = 6.0
# In pixels, at the interface's scale.
_POINTING_REACH = 9
_TREMOR = 5
# These leave the tour going, so that a thing can be watched closely.
_WATCHING = {
    Action.PAUSE,
    Action.STEP_TIME,
    Action.SLOWER,
    Action.FASTER,
    Action.ZOOM_IN,
    Action.ZOOM_OUT,
    Action.FIT,
    Action.GUIDE,
    Action.COMMANDS,
}


class Explainer:
    """It tells of the thing that keys have gone to, or else that the pointer rests on, or else that was chosen.

    A thing is chosen by a click, and a piece by selecting it too. Work on a piece puts the card away.
    In a room that is won, a resting pointer asks nothing.
    """

    def __init__(
        self, pieces: BeamController, navigator: Navigator, follower: Follower, open_guide: Callable[[], object] | None
    ) -> None:
        self._game = pieces.game
        self._pieces = pieces
        self._navigator = navigator
        self._follower = follower
        self._display = navigator.display
        self._open_guide = open_guide
        self._finder = Finder(self._game)
        self.tour: Tour | None = None
        self.card = Card(pieces, navigator)
        self._pointed_at: Thing | None = None
        self._chosen: Thing | None = None
        self._worked_on: int | None = None  # since it was selected
        self._resting_at = NOWHERE
        self._seconds_to_rest = math.inf
        self._press: DeadZone | None = None
        self._seen_selected = pieces.selected
        self._seen_version = self._game.history.version

    @property
    def _context(self) -> ScreenContext:
        return self._navigator.context

    @property
    def topic(self) -> str | None:
        """Where the guide should open."""
        thing = self.card.thing or self._thing_at(self._context.pointer, ())
        if thing is None and self._pieces.selected is not None:
            thing = piece_thing(self._game, self._pieces.selected)
        return thing.topic if thing else None

    @property
    def is_being_read(self) -> bool:
        is_asked_about = self._pointed_at or self._touched
        return bool(self.tour or (is_asked_about and self.card.seconds_shown > _READING_SECONDS))

    @property
    def _touched(self) -> Thing | None:
        """What a finger has chosen, but not to work on it. It counts as pointed at."""
        return self._chosen if self._context.on_touch and not self._tells_of_selected else None

    @property
    def busy(self) -> bool:
        return self._seconds_to_rest < math.inf or self.card.is_fading_in

    # Keys and the gamepad

    def press(self, action: Action) -> bool:
        """Says whether the action was its own."""
        tour = self.tour
        if action in _WATCHING:
            return False
        if tour is None and action == Action.INSPECT:
            self._begin_tour()
        elif tour is None:
            self._put_away()
            return False
        elif action in TAB_STEPS:
            tour.step(TAB_STEPS[action])
        elif action in DIRECTIONS:
            tour.go_toward(DIRECTIONS[action])
        elif action == Action.CONFIRM and self._open_guide:
            self._open_guide()
        else:
            self._put_away()
            return action in (Action.BACK, Action.INSPECT, Action.CONFIRM)
        if self.tour:
            self._bring_into_view(self.tour)
        return True

    def prompts(self) -> list[KeyPrompt]:
        """While a tour is on."""
        name_of = self._context.name_of
        guide = [(name_of(Action.CONFIRM), "guide")] if self._open_guide else []
        moves = [(name_of(*DIRECTIONS), "look around"), (name_of(Action.NEXT_PIECE), "next thing")]
        return [*moves, *guide, (name_of(Action.BACK), "done")]

    def _begin_tour(self) -> None:
        things = self._finder.all_things()
        if things and not self._pieces.drag:
            self._pieces.let_go()
            self._navigator.is_panning = False
            self.tour = Tour(things, self.card.thing, self._display)

    def _bring_into_view(self, tour: Tour) -> None:
        spot = tour.spot_of(tour.thing)
        if isinstance(tour.thing, PieceThing):
            self._follower.show(tour.thing.index)
        elif spot is None or not self._display.area.collidepoint(spot):
            self._navigator.enter(tour.thing.room)

    def make_way(self) -> None:
        """For a hint, whose outlines the card might cover. A piece that the hint has just selected gets none."""
        self._seen_selected = self._pieces.selected
        self._put_away()

    def _put_away(self) -> None:
        self.tour = None
        self._chosen = None
        self._pointed_at = None
        self._seconds_to_rest = math.inf

    # The pointer

    def pointer_down(self, spot: Point) -> None:
        self._put_away()
        self._press = DeadZone(spot, self._navigator.unit)

    def pointer_moved(self, spot: Point) -> None:
        if self._press:
            self._press.is_left(spot)
        elif math.dist(spot, self._resting_at) > _TREMOR * self._navigator.unit:
            self._resting_at = spot
            self._seconds_to_rest = _REST_SECONDS
            if self._pointed_at and not self._is_still_on(self._pointed_at, spot):
                self._pointed_at = None

    def pointer_up(self, spot: Point) -> None:
        """A click on a chamber goes in, so it chooses nothing."""
        if self._press and not self._press.is_left(spot) and not self._display.chamber_at(spot):
            self._chosen = self._thing_at(spot, ())
        self._resting_at = spot
        self._press = None

    def choose_at(self, spot: Point, widgets: Sequence[Widget]) -> bool:
        """For a finger that rests, whose card must stay when it lifts. Says whether there is a thing to tell of."""
        thing = None if self._pieces.knob_at(spot) else self._thing_at(spot, widgets)
        self._chosen = thing or self._chosen
        return thing is not None

    def let_go(self) -> None:
        self._press = None

    def _is_still_on(self, thing: Thing, spot: Point) -> bool:
        camera = self._display.cameras.get(thing.room)
        if camera is None:
            return False
        reach = 2 * _POINTING_REACH * self._navigator.unit / camera.scale
        return bool(shapely.dwithin(thing.shape, shapely.Point(camera.to_world(*spot)), reach))

    def _thing_at(self, spot: Point, widgets: Sequence[Widget]) -> Thing | None:
        widget = widget_at(widgets, spot)
        if isinstance(widget, TraySlot) and widget.stock.spares:
            return piece_thing(self._game, widget.stock.spares[0])
        room = self._display.room_at(spot)
        camera = self._display.cameras.get(room)
        if widget or camera is None or self._context.on_gamepad or not self._display.area.collidepoint(spot):
            return None
        reach = max(_POINTING_REACH * self._navigator.unit, self._context.pointer_width / 2) / camera.scale
        thing = self._finder.thing_at(room, camera.to_world(*spot), reach)
        is_the_floor = bool(room) and thing == piece_thing(self._game, self._game.puzzle.index_of[room])
        return None if is_the_floor and room in self._game.puzzle.ancestry(self._display.room) else thing

    # Time

    def update(self, seconds: float, widgets: Callable[[], Sequence[Widget]], may_speak: bool) -> None:
        """The card keeps clear of the screen's widgets."""
        self._follow_the_work()
        is_working = self._pieces.drag or self._pieces.key_mode or self._navigator.is_dragging
        if is_working:
            self._seconds_to_rest = math.inf
        self._seconds_to_rest -= seconds
        if self._seconds_to_rest <= 0:
            self._look_under_the_pointer(widgets())
        wanted = self.tour.thing if self.tour else self._pointed_at or self._chosen
        self.card.tell_of(wanted if may_speak and not is_working else None, seconds)
        self._pieces.pick_out(self._light_to_pick_out())
        self.card.place(widgets, self._resting_at if self._pointed_at else None, self._has_button)

    def _follow_the_work(self) -> None:
        selected = self._pieces.selected
        if selected != self._seen_selected:
            self._seen_selected = selected
            self._worked_on = None
            if selected is not None:
                self._chosen = piece_thing(self._game, selected)
        if self._game.history.version != self._seen_version:
            self._seen_version = self._game.history.version
            self._worked_on = selected
            self._put_away()
        is_under_the_pointer = self.card.rect.collidepoint(self._context.pointer)
        if self._tells_of_selected and self.card.seconds_shown > _SELECTED_SECONDS and not is_under_the_pointer:
            self._chosen = None

    @property
    def _tells_of_selected(self) -> bool:
        return isinstance(self.card.thing, PieceThing) and self.card.thing.index == self._pieces.selected

    def _look_under_the_pointer(self, widgets: Sequence[Widget]) -> None:
        self._seconds_to_rest = math.inf
        spot = self._resting_at
        is_on_the_card = self.card.description and self.card.rect.collidepoint(spot)
        is_about_to_work = self._worked_on is not None and self._pieces.hovered_piece == self._worked_on
        is_on_a_handle = self._pieces.knob_at(spot) or self._pieces.is_on_dial(spot)
        is_admiring = self._game.solved and self._pieces.selected is None
        if is_admiring or is_on_the_card or is_about_to_work or is_on_a_handle:
            self._pointed_at = None
        else:
            self._pointed_at = self._thing_at(spot, widgets)

    def _light_to_pick_out(self) -> Subject:
        """A mouse picks light out by itself."""
        thing = self.tour.thing if self.tour else self._touched
        if isinstance(thing, BeamThing) and (node := thing.node):
            return way_to(node, self._game)
        return thing.index if isinstance(thing, PieceThing) else None

    # The card

    @property
    def _has_button(self) -> bool:
        """Only on a card that stays while the pointer goes to it."""
        return bool(self._open_guide) and self.card.thing == self._chosen and not self._context.on_gamepad

    def widgets(self) -> list[Button]:
        return self.card.buttons(self._open_guide) if self._has_button and self._open_guide else []

    def draw(self, surface: pygame.Surface) -> None:
        self.card.draw(surface, self._has_button, outlines_its_thing=not self._tells_of_selected)
