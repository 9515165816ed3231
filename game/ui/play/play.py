"""Playing one puzzle."""

import math
from collections.abc import Callable, Mapping
from functools import partial

import pygame

from game.geometry.points import Point
from game.puzzle.model.moves import Stow
from game.puzzle.model.piece import Allow
from game.rules.game import Game
from game.rules.time.clock import Ticker
from game.ui.app.animation import Animation, Animator
from game.ui.app.screen import Screen
from game.ui.input.controls import Action
from game.ui.play.cues import Cues
from game.ui.play.hint_controller import HintController
from game.ui.play.hud import Hud
from game.ui.play.piece_controller import PieceController
from game.ui.play.room_display import ZOOM_SECONDS, RoomDisplay
from game.ui.play.tray import Tray
from game.ui.widgets.buttons import Button, button_at, draw_note
from game.ui.widgets.key_prompts import hints_for
from game.ui.widgets.radial_menu import Choice, RadialMenu
from game.view.light.beams import STILL_MOMENT
from game.view.pieces.art import piece_icon
from game.view.pieces.handles import outline_sprite
from game.view.room import RoomView, Style
from game.view.theme import HUE, ink


class Play(Screen):
    """`exits` are the actions that lead out of the room; CONFIRM is the one for going on after a win."""

    def __init__(self, game: Game, exits: Mapping[Action, Callable[[], object]], hue: float = HUE) -> None:
        super().__init__()
        self.game, self._exits = game, exits
        self.go_on_text, self.go_on_by_itself = "Continue", False
        self.errors: list[str] = []
        self.piece_controller, self.room_display, self.hint_controller = (
            PieceController(game),
            RoomDisplay(game, hue),
            HintController(game, self._look_at),
        )
        self.radial_menu: RadialMenu | None = None
        self._cues, self._ticker, self._party = Cues(game, self.piece_controller), Ticker(), Animator()
        self._pressed_at: Point | None = None
        self._flare, self._always_fine, self._wants_to_go_on = 0.0, False, False
        if len(game.puzzle.movable) == 1 and not game.solved:
            self.piece_controller.select(game.puzzle.movable[0])
        game.on_win.append(lambda: self._party.start(self._celebrate()))

    @property
    def view(self) -> RoomView:
        return self.room_display.view

    @property
    def in_transition(self) -> bool:
        return self.room_display.zoom.busy

    @property
    def lively(self) -> bool:
        return (
            self._party.busy
            or self.hint_controller.playback.busy
            or self.hint_controller.progress is not None
            or not (self.game.settled or self.game.solved)
        )

    @property
    def _fine(self) -> bool:
        return self.shared.fine or self._always_fine

    def resize(self, size: tuple[int, int]) -> None:
        super().resize(size)
        self.hud, self.radial_menu = Hud(self.game, self.shared, self.rect, self.unit), None
        self.room_display.lay_out(self.rect, self.hud.stage.inflate(0, -20 * self.unit))
        self.enter(self.room_display.room)

    def enter(self, room: str) -> None:
        self.room_display.go_to(room, 0 if self.shared.settings.reduced_motion else ZOOM_SECONDS)
        self.piece_controller.room, self.tray, footer = room, Tray(self.game, room), self.hud.footer
        self.piece_controller.look_through(self.view.camera, self.hud.stage, self.unit)
        self.tray.lay_out(pygame.Rect(footer.topleft, (footer.width * 0.5, footer.height)), self.unit)
        if (
            self.piece_controller.selected is not None
            and self.game.puzzle.pieces[self.piece_controller.selected].room != room
        ):
            self.piece_controller.select(None)

    def press(self, action: Action) -> None:
        game, chosen, self._wants_to_go_on = self.game, self.piece_controller.selected, False
        changes = {Action.UNDO: game.history.undo, Action.REDO: game.history.redo, Action.RESTART: game.restart}
        spare_chosen = chosen is not None and not game.board.poses[chosen].placed
        if ring := self.radial_menu:
            self.radial_menu = ring if ring.press(action) else None
        elif self.hint_controller.playback.busy or (action == Action.BACK and self.hint_controller.words):
            self.hint_controller.dismiss()
        elif action == Action.BACK and self.room_display.room:
            self.enter(game.puzzle.ancestry(self.room_display.room)[1])
        elif action in self._exits and (action != Action.CONFIRM or (game.solved and not spare_chosen)):
            self._exits[action]()
        elif action in changes:
            self.piece_controller.let_go()
            self.shared.sounds.play("undo")
            changes[action]()
        elif action == Action.HINT:
            self.hint_controller.ask()
        elif action == Action.NEXT_ROOM:
            rooms = list(game.puzzle.rooms)
            self.enter(rooms[(rooms.index(self.room_display.room) + 1) % len(rooms)])
        elif action == Action.SNAP:
            self.piece_controller.snap = self.shared.settings.snap = not self.shared.settings.snap
        elif action == Action.TRAY:
            by_pointer = self.view.rect.collidepoint(self.shared.pointer) and not self.shared.on_gamepad
            self.second_button(self.shared.pointer if by_pointer else self.view.rect.center)
        else:
            self.piece_controller.press(action, self._fine)
            self._follow_selection()

    def release(self, action: Action) -> None:
        self.piece_controller.release(action)

    def pointer_down(self, spot: Point) -> None:
        ring, self.radial_menu, self._wants_to_go_on = self.radial_menu, None, False
        if ring:
            ring.click(spot)
        elif button := button_at(self.buttons(), spot):
            button.action()
        elif self.hint_controller.playback.busy:
            self.hint_controller.dismiss()
        elif (spare := self.tray.spare_at(spot)) is not None:
            self.piece_controller.grab(spare, Allow.MOVE, spot)
            self._pressed_at = spot
        else:
            self.piece_controller.pointer_down(spot)
            self._pressed_at = spot if self.room_display.chamber_at(spot) else None

    def pointer_moved(self, spot: Point) -> None:
        self.radial_menu.pointer_moved(spot) if self.radial_menu else self.piece_controller.pointer_moved(
            spot, self._fine
        )

    def pointer_up(self, spot: Point) -> None:
        self.pointer_moved(spot)
        drag, pressed_at, self._pressed_at = self.piece_controller.drag, self._pressed_at, None
        self.piece_controller.drag = None
        if pressed_at and math.dist(pressed_at, spot) < 6 * self.unit:
            if not self.piece_controller.bring_out() and (chamber := self.room_display.chamber_at(spot)):
                self.enter(chamber)
        elif drag and drag.kind == Allow.MOVE and spot[1] >= self.hud.footer.top:
            self.game.play(Stow(self.game.puzzle.pieces[drag.gesture.index].id), drag.gesture)

    def second_button(self, spot: Point) -> None:
        def take(index: int) -> None:
            self.piece_controller.select(index)
            self.piece_controller.bring_out(near=self.view.camera.to_world(*spot))

        choices = []
        for first, *rest in filter(None, (stock.spares for stock in self.tray.stocks)):
            piece = self.game.puzzle.pieces[first]
            picture = partial(piece_icon, piece, self.game.board.poses[first])
            choices.append(Choice(f"{piece.spoken()} ×{1 + len(rest)}", picture, partial(take, first)))
        self.piece_controller.let_go()
        closed = self.radial_menu or not choices or self.hint_controller.playback.busy
        self.radial_menu = None if closed else RadialMenu(choices, spot, self.rect, self.unit)

    def scroll(self, notches: float) -> None:
        if not self.hint_controller.playback.busy:
            self.piece_controller.scroll(notches, self._fine)

    def let_go(self) -> None:
        self.piece_controller.let_go()
        self.shared.sounds.hum(0)

    def update(self, seconds: float) -> None:
        self.piece_controller.snap = self.shared.settings.snap
        self.piece_controller.update(seconds, self._fine)
        self.room_display.zoom.update(seconds)
        self.hint_controller.update(seconds)
        # Time stands still in a room that is won, so that the win stays until the next move.
        self.game.advance(
            0 if self.hint_controller.playback.busy or self.game.solved else self._ticker.ticks_in(seconds)
        )
        self._cues.update(self.shared.sounds, seconds)
        self._party.update(seconds)

    def buttons(self) -> list[Button]:
        def toggle_fine() -> None:
            self._always_fine = not self._always_fine

        fine = Button(pygame.Rect(), toggle_fine, "fine", tip="Fine control (or hold Shift)", lit=self._fine)
        go_on = Button(pygame.Rect(), self._exits.get(Action.CONFIRM, lambda: None), "next", self.go_on_text, lit=True)
        return self.hud.buttons(self.press, bool(self.room_display.room), fine, go_on if self.game.solved else None)

    def draw(self, surface: pygame.Surface) -> None:
        game, settings, chosen = self.game, self.shared.settings, self.piece_controller.selected
        seconds, flare = (STILL_MOMENT, 0.0) if settings.reduced_motion else (self._party.seconds, self._flare)
        self.room_display.draw(surface, seconds, flare, Style(settings.text_scale, settings.patterns))
        self.tray.draw(surface, chosen, ink.good if self.hint_controller.hint else ink.text)
        if not self.in_transition:
            self._draw_hinted_piece(surface)
            self.piece_controller.draw(surface)
        piece = None if chosen is None else game.puzzle.pieces[chosen]
        hints = hints_for(piece, chosen is not None and game.board.poses[chosen].placed, self.shared)
        self.hud.draw(
            surface,
            self.buttons(),
            hints if game.puzzle.movable and not self.hint_controller.words else [],
            self.tray.rect.width,
            bool(self.piece_controller.drag),
        )
        if self.hint_controller.words:
            rect = draw_note(
                surface,
                self.hint_controller.words,
                ink.good,
                self.unit,
                self.hud.footer.width - self.tray.rect.width,
                bottomright=self.hud.footer.bottomright,
            )
            bar = rect.inflate(-20 * self.unit, 0).move_to(height=3 * self.unit).move(0, rect.height - 8 * self.unit)
            surface.fill(ink.good, bar.move_to(width=bar.width * (self.hint_controller.progress or 0)))
        if self.errors:
            draw_note(surface, "\n".join(self.errors[:6]), ink.bad, self.unit, midtop=self.hud.stage.midtop)
        if self.radial_menu:
            self.radial_menu.draw(surface)

    def _draw_hinted_piece(self, surface: pygame.Surface) -> None:
        hint = self.hint_controller.hint
        if (
            hint
            and hint.piece is not None
            and (piece := self.game.puzzle.pieces[hint.piece]).room == self.room_display.room
        ):
            pose = hint.ghost if self.hint_controller.ghosted else self.game.board.poses[hint.piece]
            if pose and pose.placed:
                surface.blit(*outline_sprite(piece, pose, self.view.camera, self.rect, ink.good, 1))

    def _look_at(self, index: int) -> None:
        self.piece_controller.select(index)
        self._follow_selection()

    def _follow_selection(self) -> None:
        if (
            self.piece_controller.selected is not None
            and (room := self.game.puzzle.pieces[self.piece_controller.selected].room) != self.room_display.room
        ):
            self.enter(room)

    def _celebrate(self) -> Animation:
        """Any input during it means that the player wants to stay and look."""
        self._wants_to_go_on = (
            self.go_on_by_itself and not self.hint_controller.played and not self.hint_controller.playback.busy
        )
        self.piece_controller.select(None)
        self._cues.celebrate(self.shared.sounds)
        yield
        self.hint_controller.dismiss()
        for share in self._party.over(0.2):
            self._flare = 0.9 * share
            yield
        for share in self._party.over(1.3):
            self._flare = 0.9 * (1 - share)
            yield
        yield from self._party.pause(0.9)
        if self._wants_to_go_on and self.game.solved:
            self._exits[Action.CONFIRM]()
