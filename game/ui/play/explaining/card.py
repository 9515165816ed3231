"""The card that says what a thing is and what it is doing: its words, and where it lies."""

from collections.abc import Callable, Sequence

import pygame

from game.geometry.points import Point
from game.ui.handling.beams.beam_controller import BeamController
from game.ui.input.controls import Action
from game.ui.play.explaining.pictures import BUTTON_SIDE, card_picture, draw_faded, draw_outline
from game.ui.play.explaining.placing import Clearing, box_round
from game.ui.play.explaining.things import Thing
from game.ui.viewing.navigator import Navigator
from game.ui.widgets.button import Button
from game.ui.widgets.widget import Look, Widget
from game.wording.things.phrases import Description

_FADE_SECONDS = 0.12
_REWORDING_SECONDS = 0.1
_POINTER_CLEARANCE = 56  # pixels, at the interface's scale


class Card:
    def __init__(self, pieces: BeamController, navigator: Navigator) -> None:
        self._pieces = pieces
        self._navigator = navigator
        self._display = navigator.display
        self.thing: Thing | None = None
        self.description: Description | None = None
        self.rect = pygame.Rect()
        self.seconds_shown = 0.0
        self._seconds_since_worded = 0.0
        self._placed_for: object = None

    @property
    def is_fading_in(self) -> bool:
        return self.thing is not None and self.seconds_shown < _FADE_SECONDS

    @property
    def _look(self) -> Look:
        return Look(self._navigator.context.theme, self._navigator.unit)

    def tell_of(self, thing: Thing | None, seconds: float) -> None:
        """In each frame."""
        self._seconds_since_worded += seconds
        self.seconds_shown = self.seconds_shown + seconds if thing == self.thing else 0.0
        if thing != self.thing or self._seconds_since_worded >= _REWORDING_SECONDS:
            self._seconds_since_worded = 0.0
            self.thing = thing
            self.description = thing.description(self._navigator.context.settings.coordinates) if thing else None

    def place(self, widgets: Callable[[], Sequence[Widget]], pointer: Point | None, has_button: bool) -> None:
        """By the pointer, or else by its thing. It stays put while its words change, unless they outgrow its place."""
        if self.description is None:
            self.rect = pygame.Rect()
            return
        size = card_picture(self.description, has_button, self._look).size
        purpose = self.thing, self._display.steering.goal, self._display.busy, self._look
        still_fits = self.rect.contains(self.rect.move_to(size=size))
        if purpose == self._placed_for and self.seconds_shown and still_fits:
            return
        self._placed_for = purpose
        clearing = Clearing(self._pieces, self._display, self._navigator.unit)
        clearing.keep_clear(widget.rect for widget in widgets())
        side = _POINTER_CLEARANCE * self._navigator.unit
        box = self._box_of_thing()
        if pointer:
            clearing.keep_clear([pygame.Rect(0, 0, side, side).move_to(center=pointer)])
        if box:
            clearing.keep_clear([box.inflate(side / 2, side / 2)])
        near = box.center if box else self._display.area.bottomleft  # by the tray
        self.rect = clearing.place(size, pointer or near)

    def _box_of_thing(self) -> pygame.Rect | None:
        camera = self._display.cameras.get(self.thing.room) if self.thing else None
        if self.thing is None or camera is None or self.thing.shape.is_empty:
            return None
        left, bottom, right, top = self.thing.shape.bounds
        return box_round([(left, bottom), (right, top)], camera)

    def buttons(self, open_guide: Callable[[], object]) -> list[Button]:
        if self.description is None:
            return []
        context = self._navigator.context
        unit = self._navigator.unit
        width = card_picture(self.description, True, self._look).width
        corner = self.rect.left + width - 5 * unit, self.rect.top + 5 * unit
        rect = pygame.Rect(0, 0, BUTTON_SIDE * unit, BUTTON_SIDE * unit).move_to(topright=corner)
        tip = context.tip_for(Action.GUIDE, "See it in the guide")
        return [Button(rect, open_guide, icon="book", tip=tip, least_side=context.least_target)]

    def draw(self, surface: pygame.Surface, has_button: bool, outlines_its_thing: bool) -> None:
        if self.thing is None or self.description is None:
            return
        camera = self._display.cameras.get(self.thing.room)
        if camera and outlines_its_thing:
            draw_outline(surface, self.thing.shape, camera, self._look)
        opacity = 1 if self._navigator.context.settings.reduced_motion else self.seconds_shown / _FADE_SECONDS
        draw_faded(surface, card_picture(self.description, has_button, self._look), self.rect, opacity)
