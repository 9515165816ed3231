"""Adds the aids that go by the light to the handling of pieces."""

from collections.abc import Mapping
from enum import Enum, auto

import pygame

from game.geometry.points import Point
from game.optics.tree import RayTree
from game.puzzle.model.piece import Allow
from game.rules.aiming.landings import belongs_on_beams, seat_on_beam
from game.rules.aiming.trials import steady_light
from game.rules.game import Game
from game.ui.app.context import ScreenContext
from game.ui.handling.beams.aid_marks import AidMarks
from game.ui.handling.beams.drags import SETTLING_PIXELS, BeamDrag, GuidedDrag
from game.ui.handling.beams.ghost import Ghost
from game.ui.handling.beams.hovering import Hover, HoveredBeam, hover_at
from game.ui.handling.beams.key_aids import AID_ACTIONS, KeyAids
from game.ui.handling.beams.key_modes import KeyAim, KeyGlide
from game.ui.handling.beams.prompts import aid_prompts
from game.ui.handling.beams.spotlight import Spotlight, Subject
from game.ui.handling.dragging import Drag
from game.ui.handling.gestures import Gesture
from game.ui.handling.marks import Marks
from game.ui.handling.piece_controller import PieceController
from game.ui.handling.pointing import Handhold, Pointing
from game.ui.handling.stepping import STEP_ACTIONS
from game.ui.input.controls import Action
from game.ui.widgets.key_prompts import KeyPrompt
from game.view.camera import Camera
from game.view.emphasis import NO_EMPHASIS, Emphasis
from game.view.theme import Theme

# The piece that a beam would turn lights up this slowly, so that crossing the beam does not flash it.
_OUTLINE_SECONDS = 0.15


class Aid(Enum):
    AIM = auto()
    SETTLE = auto()
    GLIDE = auto()


class BeamController(PieceController):
    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._key_aids = KeyAids(game, self._present_pointing)
        self._ghost = Ghost(game)
        self._spotlight = Spotlight(game)
        self._picked_out: Subject = None
        self._hover = Hover()
        self._hovered_light: RayTree | None = None  # the game's, when the pointer last looked at it
        self._seconds_on_beam = 0.0

    @property
    def key_mode(self) -> KeyAim | KeyGlide | None:
        return self._key_aids.mode

    @property
    def gesture(self) -> Gesture | None:
        return self.key_mode.gesture if self.key_mode else super().gesture

    @property
    def hovered_beam(self) -> HoveredBeam | None:
        """The beam that a press would take."""
        return None if self._hovered else self._hover.beam

    @property
    def aid_in_use(self) -> Aid | None:
        match self._in_use:
            case KeyAim() | BeamDrag():
                return Aid.AIM
            case KeyGlide(seat=seat, glide=glide) | GuidedDrag(seat=seat, glide=glide) if seat:
                return Aid.GLIDE if glide else Aid.SETTLE
        return None

    @property
    def _in_use(self) -> KeyAim | KeyGlide | Drag | None:
        return self.drag if self.dragging else self.key_mode

    @property
    def takes_back(self) -> bool:
        return self.key_mode is not None

    @property
    def can_aim(self) -> bool:
        return self._is_on_offer(Action.AIM)

    @property
    def can_glide(self) -> bool:
        return self._is_on_offer(Action.GLIDE)

    @property
    def emphasis(self) -> Emphasis:
        brightness = self._spotlight.brightness
        emphasis = NO_EMPHASIS if brightness is None else Emphasis(brightness)
        return emphasis.with_ghost(self._ghost.light)

    def prompts(self, context: ScreenContext) -> list[KeyPrompt]:
        """What works while an aid is in use or under the pointer. Nothing, at other times."""
        return aid_prompts(self._in_use or self.hovered_beam, self.game, context)

    def pick_out(self, subject: Subject) -> None:
        """A beam's light, or all that meets a piece, until it is called with None."""
        self._picked_out = subject

    def look_into(
        self, cameras: Mapping[str, Camera], area: pygame.Rect, unit: float, pointer_width: float = 0.0
    ) -> None:
        if cameras != self._pointing.cameras:
            self._stop_hovering()
        super().look_into(cameras, area, unit, pointer_width)
        if isinstance(self.key_mode, KeyAim) and self.key_mode.aim.room not in cameras:
            self._key_aids.end()

    def let_go(self) -> None:
        super().let_go()
        self._key_aids.end()
        self._stop_hovering()
        self._ghost.forget()

    def update(self, seconds: float, fine: bool) -> None:
        super().update(seconds, fine)
        self._key_aids.update(seconds, fine, self.snap)
        if isinstance(self._in_use, KeyAim | BeamDrag):
            self._in_use.aim.catch_up(self._pointing, fine, self.snap)
        self._ghost.update(seconds)
        if self.drag or self.key_mode or self._stepper.is_held:
            self._ghost.hold()
        if self._hovered_light and self._hovered_light is not self.game.lighting.tree:
            self._look_under(self._pointer)
        self._seconds_on_beam = self._seconds_on_beam + seconds if self.hovered_beam else 0.0
        self._spotlight.update(seconds, self._subject(), at_once=self._hovered_light is None)

    def _subject(self) -> Subject:
        if self.drag or self.key_mode:
            return None
        return self._hover.subject if self._picked_out is None else self._picked_out

    # Keys

    def press(self, action: Action, fine: bool) -> None:
        if self.drag:
            return
        self._stop_hovering()
        if self._key_aids.press(action, fine, self.snap):
            return
        if action in AID_ACTIONS:
            self._begin_aid(action)
        else:
            super().press(action, fine)
        if action in STEP_ACTIONS:
            self._ghost.hold()

    def release(self, action: Action) -> None:
        super().release(action)
        self._key_aids.release(action)

    def bring_out(self, near: Point | None = None) -> bool:
        """Near a beam, it comes out onto it."""
        if near and self.selected is not None and not self.snap:
            near = self._seat_near(self.selected, near) or near
        return super().bring_out(near)

    def _seat_near(self, index: int, point: Point) -> Point | None:
        if not belongs_on_beams(self.game, index) or not self._pointing.shows(index):
            return None
        reach = self._pointing.length_of(SETTLING_PIXELS, self.game.puzzle.pieces[index].room)
        seat = seat_on_beam(self.game, index, steady_light(self.game), point, reach)
        return seat.point if seat else None

    def _begin_aid(self, action: Action) -> None:
        chosen = self._selector.piece_for_keys(AID_ACTIONS[action], self.room)
        self.select(chosen if self.selected is None else self.selected)
        if self.selected is not None:
            self._ghost.hold()
            self._key_aids.begin(action, self.selected)

    def _is_on_offer(self, action: Action) -> bool:
        return self.selected is not None and not self.drag and action in self._key_aids.offers(self.selected)

    # The pointer

    def pointer_down(self, spot: Point) -> None:
        self.pointer_moved(spot, fine=False)
        beam = self.hovered_beam
        if beam is None:
            super().pointer_down(spot)
            return
        held_at = self._pointing.cameras[beam.room].to_world(*spot)
        self._hold(BeamDrag(self.game, beam, held_at, self._present_pointing), spot)

    def pointer_moved(self, spot: Point, fine: bool) -> None:
        if not self.drag:
            self._look_under(spot)
        super().pointer_moved(spot, fine)

    def scroll(self, notches: float, fine: bool) -> None:
        self._key_aids.end()
        self._stop_hovering()
        super().scroll(notches, fine)
        self._ghost.hold()

    def _drag_of(self, index: int, kind: Allow, held_at: Point) -> Drag:
        if kind == Allow.MOVE and belongs_on_beams(self.game, index):
            return GuidedDrag(self.game, index, held_at, self._present_pointing)
        return super()._drag_of(index, kind, held_at)

    def _hold(self, drag: Drag, spot: Point) -> None:
        super()._hold(drag, spot)
        self._ghost.hold()

    def _handhold_at(self, spot: Point) -> Handhold | None:
        """A beam comes after knobs and pieces. It comes before the dial, and the chamber that it is in."""
        beam = self._hover.beam
        if beam is None:
            return super()._handhold_at(spot)
        handhold = self._pointing.handhold_at(spot, self.selected, self.room)
        puzzle = self.game.puzzle
        is_round_it = handhold and puzzle.pieces[handhold.piece].id in puzzle.ancestry(beam.room)
        return None if is_round_it else handhold

    def _look_under(self, spot: Point) -> None:
        self._hovered_light = self.game.lighting.tree
        self._hover = hover_at(spot, steady_light(self.game), self._pointing)

    def _stop_hovering(self) -> None:
        """Until the pointer moves again."""
        self._hovered_light = None
        self._hover = Hover()

    def _present_pointing(self) -> Pointing:
        return self._pointing

    # Drawing

    def _draw_selected(self, marks: Marks) -> None:
        """The editor marks its selection itself."""
        if not self.dragged_carry:
            marks.draw_brackets()
        super()._draw_selected(marks)

    def draw(self, surface: pygame.Surface, theme: Theme) -> None:
        super().draw(surface, theme)
        marks = AidMarks(surface, self._pointing, theme)
        if beam := self.hovered_beam:
            strength = min(self._seconds_on_beam / _OUTLINE_SECONDS, 1.0)
            Marks(surface, self._pointing, beam.grip.piece, theme).draw_hovered(strength)
            marks.draw_bead(beam)
        in_use = self.key_mode or self.drag  # from the press on
        if isinstance(in_use, KeyAim | BeamDrag):
            marks.draw_aim(in_use.aim)
        elif isinstance(in_use, KeyGlide | GuidedDrag) and in_use.seat and self._pointing.shows(in_use.gesture.index):
            marks.draw_seat(in_use.gesture, in_use.seat, in_use.glide)
