"""Playing one puzzle."""

import math
from collections.abc import Callable
from functools import partial

import pygame

from game.optics.bodies import Point
from game.puzzle.moves import Stow
from game.puzzle.piece import Allow
from game.rules.game import TICKS_PER_SECOND, Game
from game.screens.buttons import Button, button_at, icon
from game.screens.controls import Action
from game.screens.hands import Hands
from game.screens.key_hints import draw_hints, hints_for
from game.screens.screen import Screen
from game.screens.tray import Tray
from game.view.camera import Camera
from game.view.room import RoomView
from game.view.targets import pill
from game.view.text import label, put
from game.view.theme import ink


class Play(Screen):
    view: RoomView

    def __init__(self, game: Game, leave: Callable[[], None], go_on: Callable[[], None]) -> None:
        super().__init__()
        self.game, self._leave, self._go_on = game, leave, go_on
        self.hands, self.tray = Hands(game), Tray(game)
        self._pointer: Point = (-1, -1)
        self._taken_at: Point | None = None
        self._seconds = self._unticked = 0.0
        self._won_at = -math.inf
        game.on_win.append(self._celebrate)

    def resize(self, size: tuple[int, int]) -> None:
        super().resize(size)
        unit, puzzle = self.unit, self.game.puzzle
        inner = self.rect.inflate(-40 * unit, -16 * unit)
        self._header = pygame.Rect(inner.topleft, (inner.width, 52 * unit))
        self._footer = pygame.Rect(inner.left, inner.bottom - 46 * unit, inner.width, 46 * unit)
        stage = pygame.Rect(inner.left, self._header.bottom, inner.width, self._footer.top - self._header.bottom)
        camera = Camera.fitting(puzzle.width, puzzle.height, stage.inflate(0, -20 * unit))
        self.view = RoomView(self.game, camera, self.rect)
        self.hands.look_through(camera, stage, unit)
        self.tray.lay_out(pygame.Rect(self._footer.topleft, (inner.width * 0.55, self._footer.height)), unit)

    def press(self, action: Action) -> None:
        game, chosen = self.game, self.hands.selected
        changes = {Action.UNDO: game.history.undo, Action.REDO: game.history.redo, Action.RESTART: game.restart}
        if action in changes:
            self.hands.let_go()
            changes[action]()
        elif action == Action.SNAP:
            self.hands.snap = not self.hands.snap
        elif action == Action.BACK:
            self._leave()
        elif action == Action.CONFIRM and game.solved and (chosen is None or game.board.poses[chosen].placed):
            self._go_on()
        else:
            self.hands.press(action, self.fine)

    def release(self, action: Action) -> None:
        self.hands.release(action)

    def pointer_down(self, spot: Point) -> None:
        self._pointer = spot
        if button := button_at(self.buttons(), spot):
            button.action()
        elif (spare := self.tray.spare_at(spot)) is not None:
            self.hands.grab(spare, Allow.MOVE, spot)
            self._taken_at = spot
        else:
            self.hands.pointer_down(spot)

    def pointer_moved(self, spot: Point) -> None:
        self._pointer = spot
        self.hands.pointer_moved(spot, self.fine)

    def pointer_up(self, spot: Point) -> None:
        self.pointer_moved(spot)
        drag, taken_at, self._taken_at = self.hands.drag, self._taken_at, None
        if taken_at and math.dist(taken_at, spot) < 6 * self.unit:
            self.hands.bring_out()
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
        self.game.advance(int(ticks))

    def buttons(self) -> list[Button]:
        history, side = self.game.history, round(40 * self.unit)
        tools = [
            ("menu", "Puzzles (Esc)", Action.BACK, True),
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
        self.view.draw(surface, self._seconds, 0.9 * math.exp(-2.2 * since_win) * min(since_win * 10, 1))
        self.tray.draw(surface, chosen)
        self.hands.draw(surface)

        buttons = self.buttons()
        room_for_text = round(min(button.rect.left for button in buttons[:5]) - self._header.left - 12 * unit)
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

    def _celebrate(self) -> None:
        self._won_at = self._seconds
        self.hands.select(None)
