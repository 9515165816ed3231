"""The editor's screen: where its parts lie, and which of them gets each input."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

import pygame

from game.audio.music.music import Mood
from game.editing.answers.showing import View
from game.editing.commands.solutions import store_solution
from game.editing.draft import Draft
from game.editing.upkeep.meanings import Label
from game.geometry.points import Point
from game.problems import Problem
from game.puzzle.model.moves import Step
from game.puzzle.pieces.chambers import Chamber
from game.puzzle.xml.writer import solution_xml
from game.text import printable, set_apart
from game.ui.app.context import ScreenContext
from game.ui.app.screen import Screen
from game.ui.editor.answers import view_bar
from game.ui.editor.answers.findings import Findings
from game.ui.editor.answers.live_analysis import LiveAnalysis
from game.ui.editor.answers.proposals import draw_remedies, wall_marks
from game.ui.editor.answers.remarks import Remarks
from game.ui.editor.answers.views import Views
from game.ui.editor.canvas import Canvas
from game.ui.editor.gestures.handling import Handling
from game.ui.editor.inspector import Inspector
from game.ui.editor.overlays import Overlays
from game.ui.editor.palette import palette_buttons, palette_choices
from game.ui.editor.toolbar import buttons_of, help_line
from game.ui.editor.tools import Tools
from game.ui.input.controls import COMMAND, Action, Scope
from game.ui.input.fingers import Pinch
from game.ui.pack_editor.assistant import Assistant
from game.ui.viewing.steering import notches_for
from game.ui.widgets.plates import draw_note
from game.ui.widgets.radial_menu import RadialMenu
from game.ui.widgets.widget import Look, Widget
from game.view.lettering.headings import heading
from game.view.memo import Memo
from game.view.paint.text import label, put
from game.view.style import Style
from game.wording.editing import with_line
from game.wording.sentences import sentence

_MOST_ERRORS_SHOWN = 5


class Editor(Screen):
    """`exits` are where the actions TEST, MAP and BACK lead."""

    scope = Scope.EDITOR

    def __init__(
        self, draft: Draft, exits: Mapping[Action, Callable[[], None]], context: ScreenContext, assistant: Assistant
    ) -> None:
        super().__init__()
        self.context = context
        self.draft = draft
        self._exits = exits
        self.canvas = Canvas(draft, context)
        self.handling = Handling(self.canvas)
        self.tools = Tools(self.canvas)
        self.inspector = Inspector(self.canvas, self.tools)
        self.live_analysis = LiveAnalysis(draft, assistant)
        self.views = Views(self.canvas, self.live_analysis)
        self.view_bar = view_bar.ViewBar(self.canvas, self.views)
        findings = Findings(self.canvas, self.live_analysis, self.views, self._point_out)
        self.remarks = Remarks(findings, self.live_analysis, self.look)
        self.live_analysis.on_news = self.remarks.refresh
        self.views.on_news = self.remarks.refresh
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
        inspector_rect = side.move_to(height=side.height * 0.55)
        self.inspector.form.lay_out(inspector_rect, unit)
        self.remarks.lay_out(side.clip(side.move(0, inspector_rect.height + margin)), self.look)
        left = self._palette_rect.right + margin
        bar = self.view_bar.rect = pygame.Rect(left, top, side.left - margin - left, view_bar.HEIGHT * unit)
        self.canvas.lay_out(bar.move_to(top=bar.bottom, height=height - bar.bottom - 76 * unit), unit)

    def widgets(self) -> list[Widget]:
        canvas = self.canvas
        selected = canvas.preview.index_of(canvas.selection[-1]) if canvas.selection else None
        slots = canvas.tray.widgets(selected, self.handling.take_spare)
        palette = self._palette(self._palette_rect, self.tools.placing, self.tools.choose, self.context.theme)
        panels = [self.inspector.form, self.remarks.panel]
        return [*self._wall_marks(), *slots, *panels, *self.view_bar.widgets(), *buttons_of(self), *palette]

    def leave(self) -> None:
        self._exits[Action.BACK]()

    def leave_chamber(self) -> None:
        self.canvas.enter(self.canvas.contents.things[self.canvas.room].room)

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
            self._open_palette(spot)

    def scroll(self, notches: float) -> None:
        viewport = self.canvas.viewport
        if viewport.area.collidepoint(self.context.pointer) and not self.handling.busy:
            viewport.zoom(notches, self.context.pointer)

    def pinch(self, pinch: Pinch) -> None:
        viewport = self.canvas.viewport
        viewport.pan(*pinch.shift)
        viewport.zoom(notches_for(pinch.growth), pinch.middle)

    def call_off_press(self) -> None:
        self.draft.call_off()
        super().call_off_press()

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
            self.views.update()
            self.live_analysis.update(seconds, self._heatmap_id(), self.views.unwanted_steps)

    def draw(self, surface: pygame.Surface) -> None:
        area = self.canvas.viewport.area
        self._draw_frame(surface)
        surface.set_clip(area)
        self._draw_room(surface)
        surface.set_clip(None)
        self.remarks.draw_frame(surface)
        troubles = [with_line(problem) for problem in self.draft.broken[:_MOST_ERRORS_SHOWN]]
        if write_problem := self.draft.file.write_problem:
            troubles.insert(0, sentence(write_problem))
        if troubles:
            look = Look(self.context.theme, self.unit * 0.85)
            draw_note(surface, "\n".join(troubles), look.theme.bad, look, center=area.center)
        self.draw_widgets(surface)
        if field := self.inspector.pointed_out:
            frame = field.rect.clip(self.inspector.form.rect)
            pygame.draw.rect(surface, self.context.theme.bad, frame, self.canvas.pixels(2), self.canvas.pixels(4))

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
            Action.PALETTE: partial(self._open_palette, self.context.pointer),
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

    def _open_palette(self, spot: Point) -> None:
        if self._can_edit_at(spot):
            choices = palette_choices(lambda kind: self.tools.place(kind, spot), self.context.theme)
            self.popup = RadialMenu(choices, spot, self.rect, self.unit * 0.85)

    def _tell(self, problem: Problem) -> None:
        self.context.notice = sentence(problem)

    def _point_out(self, thing: Label, attribute: str) -> None:
        canvas = self.canvas
        self.tools.put_down()
        room = canvas.contents.things[thing].room
        if room != canvas.room:
            canvas.enter(room)
        canvas.select([thing])
        self.inspector.point_out(attribute)

    def _wall_marks(self) -> Sequence[Widget]:
        if self.tools.placing or self.tools.is_wiring or self.handling.busy:
            return []
        return wall_marks(self.canvas, self.live_analysis.walls_against(self.views.unwanted_steps) or [])

    def _toggle_snap(self) -> None:
        self.context.settings.snap = not self.context.settings.snap

    def _toggle_heatmap(self) -> None:
        self.shows_heatmap = not self.shows_heatmap

    def _heatmap_id(self) -> str | None:
        piece = self.tools.piece
        return self.canvas.contents.name_of(piece.id) if self.shows_heatmap and piece and piece.allow else None

    def _keep_answer(self) -> None:
        if steps := self.views.steps_to_keep:
            self.keep_solution(steps)
            if self.canvas.is_arranged:
                self.views.show(View.ANSWER)

    def _enter_chamber(self) -> None:
        if isinstance(leader := self.canvas.leader, Chamber):
            self.canvas.enter(leader.id)

    def _go_back(self) -> None:
        """Esc is pressed again and again to put things down, so alone it never leaves."""
        canvas = self.canvas
        if self.context.fine:
            self.leave()
        elif self.tools.put_down():
            return
        elif canvas.selection:
            canvas.select([])
        elif canvas.room:
            self.leave_chamber()
        elif canvas.is_arranged:
            self.views.show(View.START)
        else:
            self.context.notice = "To leave the editor, click the arrow at the top right, or press Shift+Esc."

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
        title = heading(self._where(), 20 * unit, theme.brass, theme, width=round(self.rect.width - 480 * unit))
        put(surface, title, midleft=(12 * unit, 26 * unit))
        help_words = label(help_line(self), 13 * unit, theme.muted, width=area.width)
        put(surface, help_words, midleft=(area.left, self.rect.bottom - 19 * unit))

    def _where(self) -> str:
        canvas = self.canvas
        name = set_apart(canvas.contents.room.title) if canvas.contents.room.title else printable(self.draft.path.name)
        if self.draft.file.was_deleted:
            name = f"{name} (deleted, not saved)"
        *chambers, _ = canvas.preview.game.puzzle.ancestry(canvas.room)
        return " › ".join([name, *map(canvas.contents.name_of, reversed(chambers))])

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
        draw_remedies(surface, self.canvas, self.remarks.remedies_at(self.context.pointer))
        faults = self.live_analysis.faults
        self._overlays.draw_selection(surface, [faults.id_at(each.place) for each in faults.problems] if faults else [])
        if not self.tools.is_laying_sockets:
            self._overlays.draw_handles(surface)
        elif not self.handling.busy and self._can_edit_at(self.context.pointer):
            self._overlays.draw_socket_to_be(surface, self.tools.socket_brush.point_at(self.context.pointer))
