"""Playing one puzzle."""

import math
from collections.abc import Callable
from functools import partial

import pygame

from game.optics.bodies import Point
from game.puzzle.moves import Stow
from game.puzzle.piece import Allow
from game.rules.clock import TICKS_PER_SECOND
from game.rules.game import Game
from game.screens.buttons import Button, button_at, icon, plate
from game.screens.controls import Action
from game.screens.hands import Hands
from game.screens.helper import Helper
from game.screens.key_hints import draw_hints, hints_for
from game.screens.screen import Screen
from game.screens.stage import Stage
from game.screens.tray import Tray
from game.view.captions import pill
from game.view.handles import outline_sprite
from game.view.room import RoomView
from game.view.text import label, paragraph, put
from game.view.theme import ink


class Play(Screen):
    def __init__(self, game: Game, leave: Callable[[], None], go_on: Callable[[], None]) -> None:
        super().__init__()
        self.game, self._leave, self._go_on = game, leave, go_on
        self.hands, self.stage, self.helper = Hands(game), Stage(game), Helper(game, self._look_at)
        self._pointer: Point = (-1, -1)
        self._taken_at: Point | None = None
        self._seconds = self._unticked = 0.0
        self._won_at = -math.inf
        game.on_win.append(self._celebrate)

    def resize(self, size: tuple[int, int]) -> None:
        super().resize(size)
        unit = self.unit
        inner = self.rect.inflate(-40 * unit, -16 * unit)
        self._header = pygame.Rect(inner.topleft, (inner.width, 52 * unit))
        self._footer = pygame.Rect(inner.left, inner.bottom - 46 * unit, inner.width, 46 * unit)
        stage = pygame.Rect(inner.left, self._header.bottom, inner.width, self._footer.top - self._header.bottom)
        self.stage.lay_out(self.rect, stage.inflate(0, -20 * unit))
        self._enter(self.stage.room)

    @property
    def view(self) -> RoomView:
        return self.stage.view

    def _enter(self, room: str) -> None:
        self.stage.go_to(room)
        self.hands.room, self.tray = room, Tray(self.game, room)
        self.hands.look_through(self.view.camera, self.stage.area.inflate(0, 20 * self.unit), self.unit)
        self.tray.lay_out(
            pygame.Rect(self._footer.topleft, (self._footer.width * 0.55, self._footer.height)), self.unit
        )
        if self.hands.selected is not None and self.game.puzzle.pieces[self.hands.selected].room != room:
            self.hands.select(None)

    def _look_at(self, index: int) -> None:
        self.hands.select(index)
        self._follow_selection()

    def _follow_selection(self) -> None:
        if (
            self.hands.selected is not None
            and (room := self.game.puzzle.pieces[self.hands.selected].room) != self.stage.room
        ):
            self._enter(room)

    def press(self, action: Action) -> None:
        game, chosen = self.game, self.hands.selected
        changes = {Action.UNDO: game.history.undo, Action.REDO: game.history.redo, Action.RESTART: game.restart}
        if self.helper.playback.busy or action == Action.BACK:
            if not self.helper.dismiss():
                self._enter(game.puzzle.ancestry(self.stage.room)[1]) if self.stage.room else self._leave()
        elif action == Action.HINT:
            self.helper.ask()
        elif action == Action.NEXT_ROOM:
            rooms = list(game.puzzle.rooms)
            self._enter(rooms[(rooms.index(self.stage.room) + 1) % len(rooms)])
        elif action in changes:
            self.hands.let_go()
            changes[action]()
        elif action == Action.SNAP:
            self.hands.snap = not self.hands.snap
        elif action == Action.CONFIRM and game.solved and (chosen is None or game.board.poses[chosen].placed):
            self._go_on()
        else:
            self.hands.press(action, self.fine)
            self._follow_selection()

    def release(self, action: Action) -> None:
        self.hands.release(action)

    def pointer_down(self, spot: Point) -> None:
        self._pointer = spot
        if button := button_at(self.buttons(), spot):
            button.action()
        elif self.helper.playback.busy or self.stage.zoom.busy:
            return
        elif (spare := self.tray.spare_at(spot)) is not None:
            self.hands.grab(spare, Allow.MOVE, spot)
            self._taken_at = spot
        else:
            self.hands.pointer_down(spot)
            self._taken_at = spot if self.stage.chamber_at(spot) else None

    def pointer_moved(self, spot: Point) -> None:
        self._pointer = spot
        self.hands.pointer_moved(spot, self.fine)

    def pointer_up(self, spot: Point) -> None:
        self.pointer_moved(spot)
        drag, taken_at, self._taken_at = self.hands.drag, self._taken_at, None
        if taken_at and math.dist(taken_at, spot) < 6 * self.unit:
            if not self.hands.bring_out() and (chamber := self.stage.chamber_at(spot)):
                self._enter(chamber)
        elif drag and drag.kind == Allow.MOVE and spot[1] >= self._footer.top:
            self.game.play(Stow(self.game.puzzle.pieces[drag.gesture.index].id), drag.gesture)
        self.hands.drag = None

    def scroll(self, notches: float) -> None:
        self.hands.scroll(notches, self.fine)

    def let_go(self) -> None:
        self.hands.let_go()

    def update(self, seconds: float) -> None:
        self._seconds += seconds
        self.hands.update(seconds, self.fine)
        ticks, self._unticked = divmod(self._unticked + seconds * TICKS_PER_SECOND, 1)
        self.stage.zoom.update(seconds)
        self.helper.update(seconds)
        self.game.advance(0 if self.helper.playback.busy else int(ticks))

    def buttons(self) -> list[Button]:
        history, side = self.game.history, round(40 * self.unit)
        tools = [
            ("out", "Zoom out (Esc)", Action.BACK, True)
            if self.stage.room
            else ("menu", "Puzzles (Esc)", Action.BACK, True),
            ("hint", "Hint (H)", Action.HINT, not self.game.solved),
            ("snap", "Snap to the grid (G)", Action.SNAP, True),
            ("restart", "Restart (R)", Action.RESTART, True),
            ("redo", "Redo (Y)", Action.REDO, history.can_redo),
            ("undo", "Undo (Z)", Action.UNDO, history.can_undo),
        ]
        buttons = []
        for at, (name, tip, action, enabled) in enumerate(tools):
            rect = pygame.Rect(0, 0, side, side)
            rect.midright = self._header.right - round(at * side * 1.15), self._header.centery
            lit = action == Action.SNAP and self.hands.snap
            buttons.append(Button(rect, partial(self.press, action), name, tip=tip, enabled=enabled, lit=lit))
        if self.game.solved:
            rect = pygame.Rect(0, 0, 170 * self.unit, side)
            rect.midright = self._footer.midright
            buttons.append(Button(rect, self._go_on, "next", "Continue", "Enter", lit=True))
        return buttons

    def draw(self, surface: pygame.Surface) -> None:
        game, unit, chosen = self.game, self.unit, self.hands.selected
        since_win = self._seconds - self._won_at
        self.stage.draw(surface, self._seconds, 0.9 * math.exp(-2.2 * since_win) * min(since_win * 10, 1), 1.0)
        self.tray.draw(surface, chosen)
        if not self.stage.zoom.busy:
            self.hands.draw(surface)
        self._draw_hint(surface)

        buttons = self.buttons()
        room_for_text = round(min(button.rect.left for button in buttons[:6]) - self._header.left - 12 * unit)
        title = label(game.puzzle.name, 22 * unit, ink.text, True, room_for_text)
        if game.puzzle.intro:
            put(surface, title, topleft=self._header.topleft)
            put(
                surface,
                label(game.puzzle.intro, 15 * unit, ink.muted, False, room_for_text),
                bottomleft=self._header.bottomleft,
            )
        else:
            put(surface, title, midleft=self._header.midleft)
        if game.solved:
            words = label("Solved", 22 * unit, ink.good, True)
            rect = put(surface, words, midright=(buttons[-1].rect.left - 18 * unit, self._footer.centery))
            put(surface, icon("tick", 26 * unit, ink.good), midright=(rect.left - 6 * unit, rect.centery))
        elif game.puzzle.movable:
            piece = None if chosen is None else game.puzzle.pieces[chosen]
            area = self._footer.clip(self._footer.move(self.tray.rect.width, 0))
            draw_hints(surface, hints_for(piece, chosen is not None and game.board.poses[chosen].placed), area, unit)
        hot = None if self.hands.drag else button_at(buttons, self._pointer)
        for button in buttons:
            button.draw(surface, unit, button is hot)
        if hot:
            tip = pill(hot.tip, ink.text, 14 * unit)
            below = hot.rect.centery < self.rect.centery
            rect = tip.get_rect(center=(hot.rect.centerx, hot.rect.centery + (40 if below else -40) * unit))
            surface.blit(tip, rect.clamp(self.rect))

    def _draw_hint(self, surface: pygame.Surface) -> None:
        helper, hint, unit = self.helper, self.helper.hint, self.unit
        if hint and hint.piece is not None and (piece := self.game.puzzle.pieces[hint.piece]).room == self.stage.room:
            pose = hint.ghost if helper.ghosted else self.game.board.poses[hint.piece]
            if pose and pose.placed and not self.stage.zoom.busy:
                surface.blit(*outline_sprite(piece, pose, self.view.camera, self.rect, ink.good, 1))
        if helper.words:
            words = paragraph(helper.words, 16 * unit, ink.text, round(self.rect.width * 0.6))
            panel = plate((words.width + round(36 * unit), words.height + round(20 * unit)), ink.panel, ink.good, unit)
            rect = put(surface, panel, midbottom=(self.rect.centerx, self._footer.top + 4 * unit))
            put(surface, words, center=rect.center)
            if helper.progress is not None:
                bar = (
                    rect.left + 10 * unit,
                    rect.bottom - 8 * unit,
                    (rect.width - 20 * unit) * helper.progress,
                    3 * unit,
                )
                surface.fill(ink.good, bar)

    def _celebrate(self) -> None:
        self._won_at = self._seconds
        self.hands.select(None)
        self.helper.dismiss()
