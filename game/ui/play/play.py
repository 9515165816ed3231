"""The screen on which a puzzle is played: which of its parts gets each input, and their order in a frame."""

from collections.abc import Callable, Iterator, Mapping

import pygame

from game.audio.music.music import Mood
from game.geometry.points import Point
from game.optics.colors import WHITE
from game.puzzle.packs.decor import DEFAULT_DECOR, Decor
from game.rules.game import Game
from game.ui.app.screen import Screen
from game.ui.app.transitions import Transition, follow_light
from game.ui.handling.beams.beam_controller import BeamController
from game.ui.handling.tray import Tray
from game.ui.input.controls import Action, Scope
from game.ui.input.fingers import Pinch
from game.ui.input.inputs import PRESSES
from game.ui.play.cues import Cues
from game.ui.play.detents import Detents
from game.ui.play.explaining.command_menu import command_choices
from game.ui.play.explaining.explainer import Explainer
from game.ui.play.explaining.parts import Parts
from game.ui.play.explaining.prompts import key_bar, mode_prompts
from game.ui.play.explaining.teacher import Teacher
from game.ui.play.hints.hint_controller import HintController
from game.ui.play.hints.hint_marks import draw_hint_marks
from game.ui.play.hints.hint_note import HintNote
from game.ui.play.hud.footer import Footer
from game.ui.play.hud.hud import Hud
from game.ui.play.hud.piece_buttons import piece_buttons
from game.ui.play.hud.toolbar import Toolbar, WayOut
from game.ui.play.pointer import Pointer
from game.ui.play.spare_choices import spare_choices
from game.ui.play.timing.dark_pulses import DarkPulses
from game.ui.play.timing.time_controls import TIME_ACTIONS, TimeControls
from game.ui.play.traced_light import TracedLight
from game.ui.play.winning.celebration import Celebration
from game.ui.play.winning.occasions import Occasion, Record
from game.ui.viewing.follower import Follower
from game.ui.viewing.navigator import Navigator
from game.ui.viewing.room_display import RoomDisplay
from game.ui.widgets.button import Button
from game.ui.widgets.key_prompts import KeyPrompt, draw_prompts, key_cap
from game.ui.widgets.plates import draw_note
from game.ui.widgets.radial_menu import RadialMenu
from game.ui.widgets.widget import Widget
from game.view.emphasis import NO_EMPHASIS
from game.view.light.beams import STILL_MOMENT
from game.view.room import RoomView
from game.view.style import Style

_MOST_ERRORS_SHOWN = 6
_ZOOM_OUT_SECONDS = 0.35
_FULLEST_UNTIL_WON = 0.99
_MUSIC_UNDER_A_WIN = 0.35
# These skip a celebration and are carried out too. Any other might spoil the win, and only skips.
_DELIBERATE = {
    Action.UNDO,
    Action.REDO,
    Action.RESTART,
    Action.MAP,
    Action.GUIDE,
    Action.TEST,
    Action.COPY,
    Action.PASTE,
}


class Play(Screen):
    """`exits` are the actions that lead out of the room; CONFIRM is the one for going on after a win."""

    scope = Scope.PLAY | Scope.ROOM
    way_out = WayOut("menu", "Menu")
    hud: Hud  # from `resize` on
    _footer: Footer

    def __init__(self, game: Game, exits: Mapping[Action, Callable[[], object]], decor: Decor = DEFAULT_DECOR) -> None:
        super().__init__()
        self.game = game
        self.caption = ""  # beside the room's name
        self.go_on_text = "Continue"
        self.record = Record()
        self.errors: list[str] = []
        self.light = TracedLight(game)
        self.piece_controller = BeamController(game)
        self.room_display = RoomDisplay(game, decor)
        self.navigator = Navigator(game, self.room_display)
        self.tray = Tray(game)
        self.time_controls = TimeControls(game)
        self.hint_controller = HintController(game, self._look_at)
        self.celebration = Celebration(game)
        self._exits = exits
        self._look_name = decor.look
        self._latest_win: Occasion | None = None
        self._has_just_won = False
        self._cues = Cues(game, self.piece_controller, self.light)
        self._dark_pulses = DarkPulses(game)
        self._toolbar = Toolbar(game, self.press, self._go_out, self.way_out)
        self._detents = Detents(game)
        self._follower = Follower(game, self.navigator)
        self._pointer = Pointer(self.piece_controller, self.navigator, self._follower)
        if len(game.puzzle.movable) == 1 and not game.solved:
            self.piece_controller.select(game.puzzle.movable[0])
        self.explainer = Explainer(self.piece_controller, self.navigator, self._follower, exits.get(Action.GUIDE))
        self._parts = Parts(
            game,
            self.piece_controller,
            self.navigator,
            self.time_controls,
            self.hint_controller,
            self.explainer,
            self._toolbar,
        )
        self.teacher = Teacher(self._parts)
        game.on_win.append(self._note_win)

    @property
    def view(self) -> RoomView:
        return self.room_display.projector.view

    @property
    def lively(self) -> bool:
        hinting = self._playing_answer or self.hint_controller.search is not None
        is_animated = self.celebration.busy or self._detents.busy or self.room_display.busy
        return is_animated or self.explainer.busy or hinting or self.time_controls.time_runs

    @property
    def is_still(self) -> bool:
        return self.time_controls.is_stopped

    @property
    def mood(self) -> Mood:
        is_alight = self.game.solved and not self.celebration.is_running
        fullness = 1.0 if is_alight else min(self.light.share_lit, _FULLEST_UNTIL_WON)
        return Mood(self._look_name, fullness, _MUSIC_UNDER_A_WIN if self.celebration.wants_quiet else 1.0)

    @property
    def occasion(self) -> Occasion:
        """Of the win that the room shows, if it is solved."""
        return self._latest_win or self.record.remembered(self.game.history.is_shown)

    @property
    def _is_admired(self) -> bool:
        """Whether the aids to play are put away. Selecting a piece brings them back."""
        return self.game.solved and self.piece_controller.selected is None

    @property
    def _fine(self) -> bool:
        return self._toolbar.is_fine(self.context)

    @property
    def _playing_answer(self) -> bool:
        return self.hint_controller.playback.busy

    def resize(self, size: tuple[int, int]) -> None:
        super().resize(size)
        self.hud = Hud(self.game.puzzle, self.rect, self.look, self.caption, self.context.least_target)
        self.navigator.context = self.context
        self.navigator.unit = self.unit
        self._footer = Footer(self.hud.footer, self.tray, self.teacher, self.context, self.unit)
        area = self.hud.room_area.move_to(left=0, width=self.rect.width)
        area.height -= self._footer.tip_height
        # The zoom buttons lie beside the whole room, never on it.
        fitted_area = area.inflate(-2 * (self.navigator.button_side + 16 * self.unit), -20 * self.unit)
        self.room_display.lay_out(area, fitted_area, self.context.theme)
        self._pointer.let_go()
        self._pointer.update(0, self._fine)

    def carry_on_from(self, earlier: "Play") -> None:
        """Take over from the screen that showed this puzzle before its file changed. Call it before showing."""
        earlier.hint_controller.dismiss()
        self.piece_controller.carry_on_from(earlier.piece_controller)
        self.go_on_text = earlier.go_on_text

    def beam_toward(self, direction: Point) -> Transition:
        """To the next room, along a beam that goes on from the first target in view. `direction` has y down."""
        display = self.room_display
        room_number = self.game.puzzle.room_numbers[display.room]
        camera = display.steering.shot.camera
        spots = (camera.to_screen(*each.point) for each in self.light.arrivals if each.node.room == room_number)
        start = next(filter(display.area.collidepoint, spots), self.rect.center)
        return follow_light(start, direction, self.light.lit_colors or WHITE, self.unit, theme=self.context.theme)

    # Widgets

    def widgets(self) -> list[Widget]:
        if self.celebration.is_running:
            return []
        widgets: list[Widget] = [*self._toolbar.buttons(self.hud.tool_rects, self.navigator.is_away, self.context)]
        widgets += self.navigator.buttons(self._press_briefly)
        left_corner = self.navigator.corner_rects(len(TIME_ACTIONS), on_the_left=True)
        widgets += self.time_controls.buttons(left_corner, self.context, self.press)
        widgets += self._piece_buttons()
        if self.hint_controller.piece is None:
            widgets += self.tray.widgets(self.piece_controller.selected, self._grab_spare)
        else:
            widgets += self.tray.widgets(self.hint_controller.piece, self._grab_spare, self.context.theme.good)
        if self.hint_controller.words:
            widgets.append(HintNote(self.hint_controller, self.hud.hint_area, self.look, self.context, self.press))
        if self.game.solved:
            go_on = self._exits.get(Action.CONFIRM, lambda: None)
            has_key = self._leads_out(Action.CONFIRM) and not self.context.on_touch
            key = key_cap(self.context.name_of(Action.CONFIRM), self.look) if has_key else None
            widgets.append(Button(self.hud.go_on_rect, go_on, text=self.go_on_text, picture=key, lit=True))
        return widgets + self.teacher.widgets() + self.explainer.widgets()

    def _piece_buttons(self) -> list[Button]:
        if not self.context.on_touch or self._playing_answer or self.game.solved:
            return []
        return piece_buttons(self.piece_controller, self.hud.footer, self.press, self.release)

    def _go_out(self) -> None:
        """Back would first put away a hint, or end a mode. The button does what it says at once."""
        if self.navigator.is_away:
            self.navigator.step_out()
        elif Action.BACK in self._exits:
            if self._playing_answer:
                self.hint_controller.dismiss()
            self._exits[Action.BACK]()

    def _grab_spare(self, index: int, spot: Point) -> None:
        if self._playing_answer:
            self.hint_controller.dismiss()
            return
        self._pointer.take_spare(index, spot)

    # Keys and the gamepad

    def press(self, action: Action) -> None:
        if self._only_skips(action):
            return
        history = self.game.history
        jumps = {Action.UNDO: history.undo, Action.REDO: history.redo, Action.RESTART: self.game.restart}
        if self._playing_answer:
            self.hint_controller.dismiss()
        elif self.hint_controller.takes(action):
            self.hint_controller.press(action)
        elif action == Action.COMMANDS:
            self._offer_commands()
        elif self.explainer.press(action):
            return
        elif action == Action.BACK and self.piece_controller.takes_back:
            self.piece_controller.let_go()
        elif action == Action.BACK and self.hint_controller.words:
            self.hint_controller.dismiss()
        elif self.navigator.press(action, self._follower.spot_in_view(self.piece_controller.selected)):
            self._leave_selected_behind(action)
        elif action in TIME_ACTIONS:
            self.time_controls.press(action)
        elif self._leads_out(action):
            self._exits[action]()
        elif action in jumps:
            self.piece_controller.let_go()
            self.context.sounds.play("undo")
            jumps[action]()
        elif action == Action.SNAP:
            self.context.settings.snap = not self.context.settings.snap
            self.piece_controller.snap = self.context.settings.snap
        elif action == Action.TRAY:
            area = self.room_display.area
            by_pointer = area.collidepoint(self.context.pointer) and not self.context.on_gamepad
            self._offer_spares(self.context.pointer if by_pointer else area.center)
        else:
            self._press_for_pieces(action)

    def _only_skips(self, action: Action) -> bool:
        """Once the button for going on is there, its key works at once."""
        self.celebration.skip()
        goes_on = action == Action.CONFIRM and not self.celebration.is_running
        return self.celebration.is_showing and action not in _DELIBERATE and not goes_on

    def release(self, action: Action) -> None:
        self.navigator.release(action)
        self.piece_controller.release(action)

    def _press_briefly(self, action: Action) -> None:
        self.press(action)
        self.release(action)

    def _offer_commands(self) -> None:
        def take(action: Action) -> None:
            if action == Action.BACK:
                self._exits[action]()
            else:
                self._press_briefly(action)

        self._pointer.let_go()
        choices = command_choices(self._parts, self._exits, take, self.context)
        self.popup = RadialMenu(choices, self.room_display.area.center, self.rect, self.unit, effect="do it")

    def _leads_out(self, action: Action) -> bool:
        if action not in self._exits:
            return False
        if action != Action.CONFIRM:
            return True
        selected = self.piece_controller.selected
        would_place_spare = selected is not None and not self.game.board.poses[selected].placed
        return self.game.solved and not would_place_spare

    def _leave_selected_behind(self, action: Action) -> None:
        """Keys that have gone into a chamber handle the pieces there."""
        selected = self.piece_controller.selected
        is_elsewhere = selected is not None and self.game.puzzle.pieces[selected].room != self.room_display.room
        if action == Action.NEXT_CHAMBER and is_elsewhere:
            self.piece_controller.select(None)

    def _press_for_pieces(self, action: Action) -> None:
        pieces = self.piece_controller
        before = pieces.selected
        pieces.press(action, self._fine)
        if pieces.selected is not None and pieces.selected != before:
            self._follower.show(pieces.selected)

    def _look_at(self, index: int) -> None:
        self.piece_controller.suggest(index)
        self.explainer.make_way()
        self._follower.show(index)

    # The pointer

    def intercept(self, event: pygame.Event) -> bool:
        if self.celebration.is_showing and event.type in PRESSES:
            self.celebration.skip()
        self._pointer.watch(event)
        return False

    def before_widget_press(self) -> None:
        """A button does what it says, even while the plaque is up."""
        self.celebration.update(0, self.context)

    def pointer_down(self, spot: Point) -> None:
        if self.celebration.is_showing:
            return
        if self._playing_answer:
            self.hint_controller.dismiss()
            return
        self.explainer.pointer_down(spot)
        self._pointer.down(spot)

    def pointer_moved(self, spot: Point) -> None:
        self.explainer.pointer_moved(spot)
        self._pointer.moved(spot, self._fine)

    def pointer_up(self, spot: Point) -> None:
        self.pointer_moved(spot)
        self.explainer.pointer_up(spot)
        self._pointer.up(into_tray=spot[1] >= self.hud.footer.top, backwards=self.context.fine)

    def second_button(self, spot: Point) -> None:
        if not self.celebration.is_showing:
            self._offer_spares(spot)

    def scroll(self, notches: float) -> None:
        if self.celebration.is_showing:
            self.celebration.skip()
        elif not self._playing_answer:
            self._pointer.scroll(notches, self._fine)

    def pinch(self, pinch: Pinch) -> None:
        if self.celebration.is_showing:
            self.celebration.skip()
        else:
            self.explainer.make_way()
            self.navigator.pinch(pinch)

    def call_off_press(self) -> None:
        self.piece_controller.call_off_drag()
        super().call_off_press()

    def tell_of(self, spot: Point) -> bool:
        return not self.celebration.is_showing and self.explainer.choose_at(spot, self.widgets())

    def let_go(self) -> None:
        self._pointer.let_go()
        self.explainer.let_go()
        self.context.sounds.hum(0)

    def _offer_spares(self, spot: Point) -> None:
        self._pointer.let_go()
        choices = spare_choices(self.tray, self.piece_controller, self.room_display, spot, self.context.theme)
        if choices and not self._playing_answer:
            self.popup = RadialMenu(choices, spot, self.rect, self.unit)

    # Time

    def update(self, seconds: float) -> None:
        self.piece_controller.snap = self.context.settings.snap
        self.piece_controller.shows_coordinates = self.context.settings.coordinates
        self.piece_controller.update(seconds, self._fine)
        self.hint_controller.update(seconds)
        if self._playing_answer:
            self.time_controls.stand_by(seconds)
        else:
            self.time_controls.update(seconds)
        self.navigator.update(seconds)
        self._pointer.update(seconds, self._fine)
        self._take_light()
        if self._has_just_won:
            self._celebrate()
        self.celebration.update(seconds, self.context)
        self._detents.update(seconds, self.piece_controller.dragged_carry)
        self._cues.update(self.context.sounds, self.light, self._detents.sound, seconds)
        may_speak = not (self.popup or self._playing_answer or self.celebration.is_showing)
        self.explainer.update(seconds, self.widgets, may_speak)
        self.teacher.update(seconds, may_speak and not self.hint_controller.words)

    def _take_light(self) -> None:
        if self.light.tree is not self.game.lighting.tree:
            self.light = TracedLight(self.game)

    def _note_win(self) -> None:
        """The game is still in the middle of its step, so the celebration waits for the end of that."""
        is_shown = self.game.history.is_shown
        self._latest_win = self.record.occasion(is_shown)
        self.record = self.record.after_win(is_shown)
        self._has_just_won = True
        self.piece_controller.select(None)

    def _celebrate(self) -> None:
        self._has_just_won = False
        self.hint_controller.dismiss()
        self.explainer.make_way()
        self.popup = None
        reduced_motion = self.context.settings.reduced_motion
        if not (reduced_motion or self.room_display.steering.is_home):
            self.room_display.steering.go_to(self.room_display.steering.home, _ZOOM_OUT_SECONDS)
        self.celebration.start(self.occasion, self.light, reduced_motion)

    # Drawing

    def prepare(self) -> Iterator[None]:
        return self.room_display.prepare(self.rect, self._style)

    def draw(self, surface: pygame.Surface) -> None:
        self._draw_room(surface)
        self.celebration.draw(surface, self.room_display.cameras, self.context.theme)
        if self.celebration.is_running:
            return
        surface.set_clip(self.room_display.area)
        self._draw_marks(surface)
        surface.set_clip(None)
        if not self.hint_controller.words:
            self.hud.draw_header(surface)
        self._draw_bar(surface)
        self.teacher.draw(surface)
        if self.errors:
            text = "\n".join(self.errors[:_MOST_ERRORS_SHOWN])
            draw_note(surface, text, self.context.theme.bad, self.look, midtop=self.hud.room_area.midtop)
        self._footer.draw_plaque(surface, self._bar, self.celebration, self.occasion)
        self.draw_widgets(surface)

    @property
    def _style(self) -> Style:
        settings = self.context.settings
        pieces = self.piece_controller
        emphasis = self._dark_pulses.added_to(pieces.emphasis)
        if self._is_admired and not self.explainer.card.description:
            emphasis = NO_EMPHASIS  # the pointer is often left on a beam
        return Style(
            0 if self._is_admired else settings.text_scale,
            settings.patterns,
            pieces.offered_sockets,
            emphasis,
            high_contrast=settings.high_contrast,
            front=self.celebration.front,
            alight=self.celebration.alight,
        )

    def _draw_room(self, surface: pygame.Surface) -> None:
        style = self._style
        if self.context.settings.reduced_motion:
            self.room_display.draw(surface, STILL_MOMENT, 0.0, style)
        else:
            self.room_display.draw(surface, self.time_controls.light_seconds, self.celebration.flare, style)

    def _draw_marks(self, surface: pygame.Surface) -> None:
        cameras = self.room_display.cameras
        if not self.context.settings.reduced_motion:
            self._detents.draw(surface, cameras, self.context.theme)
        self.time_controls.draw(surface, self.view.rect, self.look)
        if not self._is_admired:
            self.piece_controller.draw(surface, self.context.theme)
        draw_hint_marks(surface, self.hint_controller, self.game, cameras, self.look)
        self.explainer.draw(surface)

    def _draw_bar(self, surface: pygame.Surface) -> None:
        in_a_mode = bool(mode_prompts(self._parts, self.popup, self.context))
        if in_a_mode or not self.game.solved:
            draw_prompts(surface, self.prompts(), self._bar, self.look)
        else:
            self._footer.draw_nameplate(surface, self._bar, self.celebration, self.occasion)

    @property
    def _bar(self) -> pygame.Rect:
        if self.game.solved:
            return self._footer.bar_beside([self.hud.go_on_rect])
        return self._footer.bar_beside([button.rect for button in self._piece_buttons()])

    def prompts(self) -> list[KeyPrompt]:
        """What the key bar says."""
        in_mode = mode_prompts(self._parts, self.popup, self.context)
        return in_mode or key_bar(self._parts, self.context).fitted(self._bar, self.look)
