"""The editor's screen: where its parts lie, and which of them gets each input."""

from collections.abc import Callable, Mapping
from functools import partial

import pygame

from game.audio.music.music import Mood
from game.editing.commands.solutions import store_solution
from game.editing.draft import Draft
from game.geometry.points import Point
from game.problems import Problem
from game.puzzle.model.moves import Step
from game.puzzle.pieces.chambers import Chamber
from game.puzzle.xml.writer import solution_xml
from game.text import printable
from game.ui.app.screen import Screen, ScreenContext
from game.ui.editor.answers.live_analysis import LiveAnalysis
from game.ui.editor.answers.remarks import Remarks, with_line
from game.ui.editor.canvas import Canvas
from game.ui.editor.gestures.handling import Handling
from game.ui.editor.inspector import Inspector
from game.ui.editor.overlays import Overlays
from game.ui.editor.palette import palette_buttons, palette_choices
from game.ui.editor.toolbar import buttons_of, help_line
from game.ui.editor.tools import Tools
from game.ui.input.controls import COMMAND, Action, Scope
from game.ui.widgets.plates import draw_note
from game.ui.widgets.radial_menu import RadialMenu
from game.ui.widgets.widget import Look, Widget
from game.view.lettering.headings import heading
from game.view.memo import Memo
from game.view.paint.text import label, put
from game.view.style import Style
from game.wording.sentences import sentence

_MOST_ERRORS_SHOWN = 5


class Editor(Screen):
    """`exits` are where the actions TEST, MAP and BACK lead."""

    scope = Scope.EDITOR

    def __init__(self, draft: Draft, exits: Mapping[Action, Callable[[], None]], context: ScreenContext) -> None:
        super().__init__()
        self.context = context
        self.draft = draft
        self._exits = exits
        self.canvas = Canvas(draft, context)
        self.handling = Handling(self.canvas)
        self.tools = Tools(self.canvas)
        self.inspector = Inspector(self.canvas, self.tools)
        self.live_analysis = LiveAnalysis(draft)
        self.remarks = Remarks(draft, self.live_analysis, self.look)
        self.shows_heatmap = False
        self._overlays = Overlays(self.canvas, self.handling)
        self._palette = Memo(palette_buttons)
        self._seconds = 0.0
        self._laid_out_for: tuple[tuple[int, int], float] | None = None
        self._panning_from: Point | None = None
        draft.on_notice = self._tell

    @property
    def lively(self) -> bool:
        return self.canvas.viewport.busy

    def resize(self, size: tuple[int, int]) -> None:
        super().resize(size)
        width, height = size
        unit = self.unit = min(self.unit, width / 1000, height / 620)
        if self._laid_out_for == (size, unit):
            return
        self._laid_out_for = size, unit
        self.handling.let_go()
        margin = round(10 * unit)
        top = round(52 * unit)
        self._palette_rect = pygame.Rect(margin, top, 88 * unit, height - top)
        side = pygame.Rect(width - 276 * unit, top, 266 * unit, height - top - margin)
        inspector_rect = side.move_to(height=side.height * 0.62)
        self.inspector.form.lay_out(inspector_rect, unit)
        self.remarks.lay_out(side.clip(side.move(0, inspector_rect.height + margin)), self.look)
        left = self._palette_rect.right + margin
        self.canvas.lay_out(pygame.Rect(left, top, side.left - margin - left, height - top - 76 * unit), unit)

    def widgets(self) -> list[Widget]:
        canvas = self.canvas
        selected = canvas.preview.index_of(canvas.selection[-1]) if canvas.selection else None
        slots = canvas.tray.widgets(selected, self._select_spare)
        palette = self._palette(self._palette_rect, self.tools.placing, self.tools.choose, self.context.theme)
        return [*slots, self.inspector.form, self.remarks.panel, *buttons_of(self), *palette]

    def keep_solution(self, steps: list[Step]) -> None:
        self.canvas.apply(lambda: store_solution(self.draft.source, solution_xml(steps)))

    def intercept(self, event: pygame.Event) -> bool:
        if event.type == pygame.MOUSEBUTTONUP:
            self._panning_from = None
            if event.button == pygame.BUTTON_RIGHT and (self.tools.is_painting or self.tools.is_laying_sockets):
                self.handling.let_go()
        elif event.type == pygame.MOUSEBUTTONDOWN and self._starts_a_pan(event):
            self._panning_from = event.pos
            return True
        return False

    def press(self, action: Action) -> None:
        if command := self._commands().get(action):
            self.handling.let_go()
            command()
        elif not self.handling.pointer_busy:
            self.handling.press(action)

    def release(self, action: Action) -> None:
        self.handling.release(action)

    def before_widget_press(self) -> None:
        self.handling.let_go()

    def pointer_down(self, spot: Point) -> None:
        tools = self.tools
        self.handling.let_go()
        if not self._can_edit_at(spot):
            return
        if tools.is_wiring:
            tools.finish_wire(self.handling.thing_at(spot))
        elif tools.is_painting:
            self.handling.paint(spot, erase=False)
        elif tools.is_laying_sockets:
            self.handling.stroke = tools.socket_brush.stroke_from(spot, erase=False)
        elif tools.placing:
            tools.place(tools.placing, spot)
        else:
            self.handling.pointer_down(spot)

    def pointer_moved(self, spot: Point) -> None:
        if self._panning_from:
            self.canvas.viewport.pan(spot[0] - self._panning_from[0], spot[1] - self._panning_from[1])
            self._panning_from = spot
        else:
            self.handling.pointer_moved(spot)

    def pointer_up(self, spot: Point) -> None:
        self.handling.let_go()

    def second_button(self, spot: Point) -> None:
        self.handling.let_go()
        if not self._can_edit_at(spot):
            return
        grip = self.handling.grip_at(spot)
        if self.tools.is_painting:
            self.handling.paint(spot, erase=True)
        elif self.tools.is_laying_sockets:
            self.handling.stroke = self.tools.socket_brush.stroke_from(spot, erase=True)
        elif grip and grip.can_be_removed:
            self.canvas.apply(partial(grip.remove, self.canvas.contents))
        else:
            choices = palette_choices(lambda kind: self.tools.place(kind, spot), self.context.theme)
            self.popup = RadialMenu(choices, spot, self.rect, self.unit * 0.85)

    def scroll(self, notches: float) -> None:
        viewport = self.canvas.viewport
        if viewport.area.collidepoint(self.context.pointer) and not self.handling.busy:
            viewport.zoom(notches, self.context.pointer)

    def let_go(self) -> None:
        self._panning_from = None
        self.handling.let_go()

    @property
    def mood(self) -> Mood:
        return Mood(self.canvas.viewport.decor.look, fullness=0, loudness=0.4)

    def update(self, seconds: float) -> None:
        if not self.context.settings.reduced_motion:
            self._seconds += seconds
        self.canvas.viewport.update(seconds)
        self.handling.update(seconds)
        if not self.handling.busy:
            self.draft.update(seconds)
            self.live_analysis.update(seconds, self._heatmap_id())

    def draw(self, surface: pygame.Surface) -> None:
        area = self.canvas.viewport.area
        self._draw_frame(surface)
        surface.set_clip(area)
        self._draw_room(surface)
        surface.set_clip(None)
        self.remarks.draw_heading(surface)
        troubles = [with_line(problem) for problem in self.draft.broken[:_MOST_ERRORS_SHOWN]]
        if write_problem := self.draft.file.write_problem:
            troubles.insert(0, sentence(write_problem))
        if troubles:
            look = Look(self.context.theme, self.unit * 0.85)
            draw_note(surface, "\n".join(troubles), look.theme.bad, look, center=area.center)
        self.draw_widgets(surface)

    def _commands(self) -> dict[Action, Callable[[], object]]:
        """The actions that end any gesture."""
        tools = self.tools
        return {
            Action.UNDO: self.draft.undo,
            Action.REDO: self.draft.redo,
            Action.COPY: tools.copy,
            Action.CUT: tools.cut,
            Action.PASTE: tools.paste,
            Action.DUPLICATE: tools.duplicate,
            Action.SELECT_ALL: tools.select_all,
            Action.DELETE: tools.delete,
            Action.RAIL: tools.toggle_rail,
            Action.WIRE: tools.start_wire,
            Action.PALETTE: partial(self.second_button, self.context.pointer),
            Action.SNAP: self._toggle_snap,
            Action.HEAT_MAP: self._toggle_heatmap,
            Action.KEEP_ANSWER: self._keep_answer,
            Action.FIT: partial(self.canvas.enter, self.canvas.room),
            Action.CONFIRM: self._enter_chamber,
            Action.BACK: self._go_back,
            Action.MAP: self._exits[Action.MAP],
            Action.TEST: self._exits[Action.TEST],
        }

    def _starts_a_pan(self, event: pygame.Event) -> bool:
        if self.handling.busy or not self.canvas.viewport.area.collidepoint(event.pos):
            return False
        is_with_command = event.button == pygame.BUTTON_LEFT and bool(pygame.key.get_mods() & COMMAND)
        return is_with_command or event.button == pygame.BUTTON_MIDDLE

    def _can_edit_at(self, spot: Point) -> bool:
        return self.canvas.viewport.area.collidepoint(spot) and not self.draft.broken

    def _tell(self, problem: Problem) -> None:
        self.context.notice = sentence(problem)

    def _select_spare(self, index: int, _: Point) -> None:
        self.canvas.select([self.canvas.preview.game.puzzle.pieces[index].id])

    def _toggle_snap(self) -> None:
        self.context.settings.snap = not self.context.settings.snap

    def _toggle_heatmap(self) -> None:
        self.shows_heatmap = not self.shows_heatmap

    def _heatmap_id(self) -> str | None:
        piece = self.tools.piece
        return self.canvas.contents.name_of(piece.id) if self.shows_heatmap and piece and piece.allow else None

    def _keep_answer(self) -> None:
        answer = self.live_analysis.answer
        if answer and answer.steps and self.live_analysis.has_an_answer_to_keep:
            self.keep_solution(answer.steps)

    def _enter_chamber(self) -> None:
        if isinstance(leader := self.canvas.leader, Chamber):
            self.canvas.enter(leader.id)

    def _go_back(self) -> None:
        canvas = self.canvas
        if self.tools.put_down():
            return
        if canvas.selection:
            canvas.select([])
        elif canvas.room:
            canvas.enter(canvas.contents.things[canvas.room].room)
        else:
            self._exits[Action.BACK]()

    def _draw_frame(self, surface: pygame.Surface) -> None:
        """All round the room: the panels' ground, where in the file this is, and the line of help."""
        theme = self.context.theme
        unit = self.unit
        area = self.canvas.viewport.area
        above = self.rect.move_to(height=area.top)
        below = self.rect.move(0, area.bottom)
        left = area.move_to(left=0, width=area.left)
        right = area.move_to(left=area.right)
        for strip in (above, below, left, right):
            surface.fill(theme.bench_edge, strip.clip(self.rect))
        title = heading(self._where(), 20 * unit, theme.brass, theme, width=round(self.rect.width - 400 * unit))
        put(surface, title, midleft=(12 * unit, 26 * unit))
        help_words = label(help_line(self), 13 * unit, theme.muted, width=area.width)
        put(surface, help_words, midleft=(area.left, self.rect.bottom - 19 * unit))

    def _where(self) -> str:
        canvas = self.canvas
        file_name = printable(self.draft.path.name)
        if self.draft.file.was_deleted:
            file_name = f"{file_name} (deleted, not saved)"
        *chambers, _ = canvas.preview.game.puzzle.ancestry(canvas.room)
        return " › ".join([file_name, *map(canvas.contents.name_of, reversed(chambers))])

    def _draw_room(self, surface: pygame.Surface) -> None:
        viewport = self.canvas.viewport
        settings = self.context.settings
        style = Style(
            patterns=settings.patterns, offered_sockets=self.canvas.set_in_use, high_contrast=settings.high_contrast
        )
        viewport.draw(surface, self._seconds, style)
        if viewport.is_moving:
            return
        heatmap = self.live_analysis.heatmaps.get(self._heatmap_id() or "")
        if heatmap and self.tools.piece:
            self._overlays.draw_heatmap(surface, heatmap, self.tools.piece)
        if self.remarks.chosen and self.remarks.chosen.arrangement:
            self._overlays.draw_ghosts(surface, self.remarks.chosen.arrangement)
        faults = self.live_analysis.faults
        self._overlays.draw_selection(surface, faults.faulty_ids if faults else [])
        if not self.tools.is_laying_sockets:
            self._overlays.draw_handles(surface)
        elif not self.handling.busy and self._can_edit_at(self.context.pointer):
            self._overlays.draw_socket_to_be(surface, self.tools.socket_brush.point_at(self.context.pointer))
