"""Playing one puzzle."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

import pygame

from game.geometry.points import Point
from game.optics.colors import WHITE
from game.puzzle.model.piece import Allow
from game.rules.game import Game
from game.rules.time.clock import Ticker
from game.ui.app.animation import Animation, Animator
from game.ui.app.screen import Screen
from game.ui.app.transitions import Transition, follow_light
from game.ui.handling.piece_controller import PieceController
from game.ui.handling.tray import Tray
from game.ui.input.controls import Action
from game.ui.input.dead_zone import DeadZone
from game.ui.play.cues import Cues
from game.ui.play.hint_controller import HintController
from game.ui.play.hud import Hud
from game.ui.play.prompts import prompts_for
from game.ui.play.room_display import ZOOM_SECONDS, RoomDisplay
from game.ui.play.traced_light import TracedLight
from game.ui.widgets.button import Button
from game.ui.widgets.key_prompts import draw_prompts
from game.ui.widgets.plates import draw_note
from game.ui.widgets.radial_menu import Choice, RadialMenu
from game.ui.widgets.widget import Widget
from game.view.handles import outline_sprite
from game.view.light.beams import STILL_MOMENT
from game.view.piece_icons import piece_icon
from game.view.room import RoomView
from game.view.style import Style
from game.view.theme import HUE

_MOST_ERRORS_SHOWN = 6
_BRIGHTEST_FLARE = 0.9


class _Click(NamedTuple):
    """A press that has not become a drag yet, and what it does if it never does."""

    dead_zone: DeadZone
    effect: Callable[[], object]


class Play(Screen):
    """`exits` are the actions that lead out of the room; CONFIRM is the one for going on after a win."""

    hud: Hud  # from `resize` on
    tray: Tray

    def __init__(self, game: Game, exits: Mapping[Action, Callable[[], object]], hue: float = HUE) -> None:
        super().__init__()
        self.game = game
        self.go_on_text = "Continue"
        self.go_on_by_itself = False
        self.errors: list[str] = []
        self.light = TracedLight(game)
        self.piece_controller = PieceController(game)
        self.room_display = RoomDisplay(game, hue)
        self.hint_controller = HintController(game, self._look_at)
        self._exits = exits
        self._cues = Cues(game, self.piece_controller, self.light)
        self._ticker = Ticker()
        self._celebration = Animator()
        self._flare = 0.0
        self._always_fine = False
        self._will_go_on = False
        self._click: _Click | None = None
        if len(game.puzzle.movable) == 1 and not game.solved:
            self.piece_controller.select(game.puzzle.movable[0])
        game.on_win.append(lambda: self._celebration.start(self._celebrate()))

    @property
    def view(self) -> RoomView:
        return self.room_display.view

    @property
    def in_transition(self) -> bool:
        return self.room_display.animator.busy

    @property
    def lively(self) -> bool:
        hinting = self._playing_answer or self.hint_controller.search is not None
        time_runs = not self.game.settled and not self.game.solved
        return self._celebration.busy or hinting or time_runs

    @property
    def _fine(self) -> bool:
        return self.context.fine or self._always_fine

    @property
    def _playing_answer(self) -> bool:
        return self.hint_controller.playback.busy

    def resize(self, size: tuple[int, int]) -> None:
        super().resize(size)
        self.hud = Hud(self.game.puzzle, self.rect, self.look)
        self.room_display.lay_out(self.rect, self.hud.room_area.inflate(0, -20 * self.unit), self.context.theme)
        self.enter(self.room_display.room)

    def enter(self, room: str) -> None:
        self.room_display.go_to(room, 0 if self.context.settings.reduced_motion else ZOOM_SECONDS)
        self.tray = Tray(self.game, room)
        self.tray.lay_out(self.hud.footer.move_to(width=self.hud.footer.width / 2), self.unit)
        pieces = self.piece_controller
        pieces.room = room
        pieces.look_through(self.view.camera, self.hud.room_area, self.unit)
        if pieces.selected is not None and self.game.puzzle.pieces[pieces.selected].room != room:
            pieces.select(None)

    def carry_on_from(self, earlier: "Play") -> None:
        """Take over from the screen that showed this puzzle before its file changed. Call it before showing."""
        earlier.hint_controller.dismiss()
        self.piece_controller.carry_on_from(earlier.piece_controller)

    def beam_toward(self, direction: Point) -> Transition:
        """To the next room, along a beam that goes on from the first target reached. `direction` has y down."""
        start: Point = self.rect.center
        room_number = self.game.puzzle.room_numbers[self.room_display.room]
        arrival = next((node for node in self.light.arrivals if node.room == room_number), None)
        if arrival:
            start = self.view.camera.to_screen(*arrival.end)
        return follow_light(start, direction, self.light.lit_colors or WHITE, self.unit, theme=self.context.theme)

    # Widgets

    def widgets(self) -> list[Widget]:
        widgets: list[Widget] = [*self._tool_buttons()]
        if self.hint_controller.piece is None:
            widgets += self.tray.widgets(self.piece_controller.selected, self._grab_spare)
        else:
            widgets += self.tray.widgets(self.hint_controller.piece, self._grab_spare, self.context.theme.good)
        if self.game.solved:
            go_on = self._exits.get(Action.CONFIRM, lambda: None)
            widgets.append(Button(self.hud.go_on_rect, go_on, text=self.go_on_text, icon="next", lit=True))
        return widgets

    def _tool_buttons(self) -> list[Button]:
        history = self.game.history
        in_chamber = bool(self.room_display.room)
        buttons = [
            self._tool(Action.BACK, "out", "Zoom out") if in_chamber else self._tool(Action.BACK, "menu", "Menu"),
            self._tool(Action.HINT, "hint", enabled=not self.game.solved),
            Button(pygame.Rect(), self._toggle_fine, icon="fine", tip="Fine control (or hold Shift)", lit=self._fine),
            self._tool(Action.SNAP, "snap", lit=self.context.settings.snap),
            self._tool(Action.RESTART, "restart"),
            self._tool(Action.REDO, "redo", enabled=history.can_redo),
            self._tool(Action.UNDO, "undo", enabled=history.can_undo),
        ]
        for button, rect in zip(buttons, self.hud.tool_rects, strict=True):
            button.rect = rect
        return buttons

    def _tool(self, action: Action, icon: str, words: str = "", enabled: bool = True, lit: bool = False) -> Button:
        words = words or action.words
        key = self.context.name_of(action)
        tip = f"{words} ({key})" if key else words
        return Button(pygame.Rect(), partial(self.press, action), icon=icon, tip=tip, enabled=enabled, lit=lit)

    def _toggle_fine(self) -> None:
        self._always_fine = not self._always_fine

    def _grab_spare(self, index: int, spot: Point) -> None:
        if self._playing_answer:
            self.hint_controller.dismiss()
            return
        self.piece_controller.grab(index, Allow.MOVE, spot)
        self._click = _Click(DeadZone(spot, self.unit), self.piece_controller.bring_out)

    # Keys and the gamepad

    def press(self, action: Action) -> None:
        self._will_go_on = False
        history = self.game.history
        jumps = {Action.UNDO: history.undo, Action.REDO: history.redo, Action.RESTART: self.game.restart}
        if self._playing_answer or (action == Action.BACK and self.hint_controller.words):
            self.hint_controller.dismiss()
        elif action == Action.BACK and self.room_display.room:
            self.enter(self.game.puzzle.chambers[self.room_display.room].room)
        elif self._leads_out(action):
            self._exits[action]()
        elif action in jumps:
            self.piece_controller.let_go()
            self.context.sounds.play("undo")
            jumps[action]()
        elif action == Action.HINT:
            self.hint_controller.ask()
        elif action == Action.NEXT_CHAMBER:
            self._enter_next_chamber()
        elif action == Action.SNAP:
            self.context.settings.snap = not self.context.settings.snap
            self.piece_controller.snap = self.context.settings.snap
        elif action == Action.TRAY:
            by_pointer = self.view.rect.collidepoint(self.context.pointer) and not self.context.on_gamepad
            self._offer_spares(self.context.pointer if by_pointer else self.view.rect.center)
        else:
            self.piece_controller.press(action, self._fine)
            if self.piece_controller.selected is not None:
                self._show_room_of(self.piece_controller.selected)

    def release(self, action: Action) -> None:
        self.piece_controller.release(action)

    def _leads_out(self, action: Action) -> bool:
        if action not in self._exits:
            return False
        if action != Action.CONFIRM:
            return True
        selected = self.piece_controller.selected
        would_place_spare = selected is not None and not self.game.board.poses[selected].placed
        return self.game.solved and not would_place_spare

    def _enter_next_chamber(self) -> None:
        rooms = list(self.game.puzzle.rooms)
        following = rooms.index(self.room_display.room) + 1
        self.enter(rooms[following % len(rooms)])

    def _show_room_of(self, index: int) -> None:
        room = self.game.puzzle.pieces[index].room
        if room != self.room_display.room:
            self.enter(room)

    def _look_at(self, index: int) -> None:
        self.piece_controller.suggest(index)
        self._show_room_of(index)

    # The pointer

    def before_widget_press(self) -> None:
        self._will_go_on = False

    def pointer_down(self, spot: Point) -> None:
        self._will_go_on = False
        if self._playing_answer:
            self.hint_controller.dismiss()
            return
        self.piece_controller.pointer_down(spot)
        if chamber := self.room_display.chamber_at(spot):
            self._click = _Click(DeadZone(spot, self.unit), partial(self.enter, chamber))

    def pointer_moved(self, spot: Point) -> None:
        if self._click and self._click.dead_zone.is_left(spot):
            self._click = None
        self.piece_controller.pointer_moved(spot, self._fine)

    def pointer_up(self, spot: Point) -> None:
        self.pointer_moved(spot)
        self.piece_controller.drop(into_tray=spot[1] >= self.hud.footer.top)
        if self._click:
            self._click.effect()
        self._click = None

    def second_button(self, spot: Point) -> None:
        self._will_go_on = False
        self._offer_spares(spot)

    def scroll(self, notches: float) -> None:
        if not self._playing_answer:
            self.piece_controller.scroll(notches, self._fine)

    def let_go(self) -> None:
        self._click = None
        self.piece_controller.let_go()
        self.context.sounds.hum(0)

    def _offer_spares(self, spot: Point) -> None:
        self._click = None
        self.piece_controller.let_go()
        choices = [self._choice_of(stock.spares, spot) for stock in self.tray.stocks if stock.spares]
        if choices and not self._playing_answer:
            self.popup = RadialMenu(choices, spot, self.rect, self.unit)

    def _choice_of(self, spares: list[int], spot: Point) -> Choice:
        index = spares[0]
        piece = self.game.puzzle.pieces[index]

        def place() -> None:
            self.piece_controller.select(index)
            self.piece_controller.bring_out(near=self.view.camera.to_world(*spot))

        picture = partial(piece_icon, piece, self.game.board.poses[index], theme=self.context.theme)
        return Choice(f"{piece.spoken()} ×{len(spares)}", picture, place)

    # Time

    def update(self, seconds: float) -> None:
        self.piece_controller.snap = self.context.settings.snap
        self.piece_controller.update(seconds, self._fine)
        self.room_display.animator.update(seconds)
        self.hint_controller.update(seconds)
        # An answer that is playing runs the clock itself. In a room that is won it stands, so that the win stays.
        time_stands = self._playing_answer or self.game.solved
        self.game.advance(0 if time_stands else self._ticker.ticks_in(seconds))
        self._take_light()
        self._cues.update(self.context.sounds, self.light, seconds)
        self._celebration.update(seconds)

    def _take_light(self) -> None:
        if self.light.tree is not self.game.lighting.tree:
            self.light = TracedLight(self.game)

    def _celebrate(self) -> Animation:
        """Any input during it means that the player wants to stay and look."""
        was_given_away = self._playing_answer or self.hint_controller.has_played_answer
        self._will_go_on = self.go_on_by_itself and not was_given_away
        self.piece_controller.select(None)
        yield  # the game is still in the middle of its step
        self._cues.celebrate(self.context.sounds, self.light)
        self.hint_controller.dismiss()
        for share in self._celebration.over(0.2):
            self._flare = _BRIGHTEST_FLARE * share
            yield
        for share in self._celebration.over(1.3):
            self._flare = _BRIGHTEST_FLARE * (1 - share)
            yield
        yield from self._celebration.pause(0.9)
        if self._will_go_on and self.game.solved:
            self._exits[Action.CONFIRM]()

    # Drawing

    def draw(self, surface: pygame.Surface) -> None:
        self._draw_room(surface)
        if not self.in_transition:
            self._draw_hinted_piece(surface)
            self.piece_controller.draw(surface, theme=self.context.theme)
        self.hud.draw_header(surface)
        self._draw_footer(surface)
        if self.errors:
            text = "\n".join(self.errors[:_MOST_ERRORS_SHOWN])
            draw_note(surface, text, self.context.theme.bad, self.look, midtop=self.hud.room_area.midtop)
        self.draw_widgets(surface)

    def _draw_room(self, surface: pygame.Surface) -> None:
        settings = self.context.settings
        style = Style(settings.text_scale, settings.patterns)
        if settings.reduced_motion:
            self.room_display.draw(surface, STILL_MOMENT, 0.0, style)
        else:
            self.room_display.draw(surface, self._celebration.seconds, self._flare, style)

    def _draw_hinted_piece(self, surface: pygame.Surface) -> None:
        index = self.hint_controller.piece
        if index is None or self.game.puzzle.pieces[index].room != self.room_display.room:
            return
        piece = self.game.puzzle.pieces[index]
        pose = self.game.board.poses[index]
        ghost = self.hint_controller.ghost
        outlines = [(ghost or pose, 1.0)]
        if ghost and index != self.piece_controller.selected:
            outlines.append((pose, 0.4))  # with no handles on it, nothing else would tell whose ghost this is
        for where, strength in outlines:
            if where.placed:
                surface.blit(
                    *outline_sprite(piece, where, self.view.camera, self.rect, self.context.theme.good, strength)
                )

    def _draw_footer(self, surface: pygame.Surface) -> None:
        footer = self.hud.footer
        beside_tray = footer.move_to(left=self.tray.rect.right).clip(footer)
        if self.game.solved:
            self.hud.draw_solved(surface)
        elif self.hint_controller.words:
            self.hud.draw_hint(surface, self.hint_controller.words, self.hint_controller.progress or 0, beside_tray)
        elif self.game.puzzle.movable:
            prompts = prompts_for(self.game, self.piece_controller.selected, self.context)
            draw_prompts(surface, prompts, beside_tray, self.look)
