"""The editor's screen: where its parts lie, and which of them gets each input."""

from collections.abc import Callable, Mapping
from functools import partial

import pygame

from game.geometry.points import Point
from game.puzzle.pieces.tiles import Tiles
from game.puzzle.xml.writer import solution_xml
from game.text import printable
from game.ui.app.screen import Screen
from game.ui.editor.canvas import Canvas
from game.ui.editor.draft import Draft
from game.ui.editor.inspector import Inspector
from game.ui.editor.live_analysis import LiveAnalysis
from game.ui.editor.overlays import draw_selection, ghost_sprites, heat_sprite
from game.ui.editor.panels import KINDS, Remarks, picture_of
from game.ui.editor.toolbar import buttons_of, help_line
from game.ui.editor.tools import Tools
from game.ui.input.controls import COMMAND, Action, latin_key
from game.ui.play.tray import Tray
from game.ui.widgets.buttons import Button, button_at, draw_buttons, draw_note
from game.ui.widgets.radial_menu import Choice, RadialMenu
from game.view.paint.text import label, put
from game.view.passes.backdrop import Keeper
from game.view.room import Style
from game.view.theme import ink

TEST_KEY = pygame.K_F5


class Editor(Screen):
    """`exits` lead to "test", "world" and "back"."""

    def __init__(self, draft: Draft, exits: Mapping[str, Callable[[], None]]) -> None:
        super().__init__()
        self.draft, self.exits = draft, exits
        self.canvas, self.live_analysis = Canvas(draft), LiveAnalysis()
        self.tools, self.remarks, self._kept = Tools(self.canvas), Remarks(self.live_analysis), Keeper()
        self.radial_menu: RadialMenu | None = None
        self.heat_shown, self._seconds, self._judged, self._laid_out = False, 0.0, -1, (0, 0, 0.0)
        self._panning: Point | None = None

    @property
    def lively(self) -> bool:
        return self.canvas.viewport.blurred

    def resize(self, size: tuple[int, int]) -> None:
        super().resize(size)
        unit = self.unit = min(self.unit, size[0] / 1000, size[1] / 620)
        self.canvas.shared = self.shared
        if self._laid_out == (*size, unit):
            return
        self._laid_out, self.radial_menu, margin, bar = (*size, unit), None, round(10 * unit), round(52 * unit)
        self.palette = pygame.Rect(margin, bar, 88 * unit, size[1] - bar)
        side = pygame.Rect(size[0] - 276 * unit, bar, 266 * unit, size[1] - bar - margin)
        area = pygame.Rect(
            self.palette.right + margin, bar, side.left - self.palette.right - 2 * margin, size[1] - bar - 76 * unit
        )
        self.canvas.lay_out(area, unit)
        self.inspector = Inspector(self.canvas, side.move_to(height=side.height * 0.62), size, unit)
        self.remarks.lay_out(side.clip(side.move(0, self.inspector.rect.height + margin)), unit)
        self.inspector.refresh()

    def buttons(self) -> list[Button]:
        return buttons_of(self)

    def ask_the_solver_again(self) -> None:
        self._judged = -1

    def keep_answer(self) -> None:
        if self.live_analysis.unkept and self.live_analysis.answer and self._judged == self.draft.version:
            self.canvas.apply([self.draft.source.storing_solution(solution_xml(self.live_analysis.answer))])

    def intercept(self, event: pygame.Event) -> bool:
        inspector = self.inspector
        if event.type == pygame.MOUSEBUTTONDOWN and event.button <= pygame.BUTTON_RIGHT:
            inspector.finish_typing()
        if inspector.typing and event.type == pygame.KEYDOWN and event.key in (pygame.K_ESCAPE, pygame.K_TAB):
            inspector.finish_typing(keep=False) if event.key == pygame.K_ESCAPE else inspector.go_to_next_field()
            return True
        typing = inspector.typing
        if not self.canvas.busy and not self.radial_menu:
            inspector.handle(event)
        if (
            event.type == pygame.MOUSEBUTTONDOWN
            and self.canvas.viewport.area.collidepoint(event.pos)
            and not self.canvas.busy
        ):
            pans = event.button == pygame.BUTTON_MIDDLE or (
                event.button == pygame.BUTTON_LEFT and pygame.key.get_mods() & COMMAND
            )
            self._panning = event.pos if pans else None
            return bool(pans)
        if event.type == pygame.MOUSEBUTTONUP:
            self._panning = None
            if event.button == pygame.BUTTON_RIGHT and self.tools.placing is Tiles:
                self.canvas.let_go()
        return event.type == pygame.KEYDOWN and (typing or self._shortcut(event))

    def _shortcut(self, event: pygame.Event) -> bool:
        tools, canvas = self.tools, self.canvas
        plain = {TEST_KEY: self.exits["test"], pygame.K_w: tools.start_wire, pygame.K_k: self.keep_answer}
        plain[pygame.K_f] = partial(canvas.enter, canvas.viewport.room)
        commands = {pygame.K_d: tools.duplicate, pygame.K_x: tools.cut, pygame.K_a: tools.select_all}
        if do := (commands if event.mod & COMMAND else plain).get(latin_key(event)):
            canvas.let_go()
            do()
        return do is not None

    def press(self, action: Action) -> None:
        tools, canvas, settings = self.tools, self.canvas, self.shared.settings
        whole: dict[Action, Callable[[], object]] = {
            Action.UNDO: self.draft.undo,
            Action.REDO: self.draft.redo,
            Action.COPY: tools.copy,
            Action.PASTE: tools.paste,
            Action.STOW: tools.delete,
            Action.RESTART: tools.rail,
            Action.BACK: self.go_back,
            Action.MAP: self.exits["world"],
            Action.TRAY: lambda: self.second_button(self.shared.pointer),
            Action.SNAP: lambda: setattr(settings, "snap", not settings.snap),
            Action.HINT: lambda: setattr(self, "heat_shown", not self.heat_shown),
            Action.CONFIRM: self._enter_chamber,
        }
        if ring := self.radial_menu:
            self.radial_menu = ring if ring.press(action) else None
        elif action in whole:
            canvas.let_go()
            whole[action]()
            canvas.catch_up()
        elif not canvas.pointer_busy:
            canvas.press(action)

    def release(self, action: Action) -> None:
        self.canvas.release(action)

    def pointer_down(self, spot: Point) -> None:
        ring, self.radial_menu, canvas, tools = self.radial_menu, None, self.canvas, self.tools
        canvas.let_go()
        if ring:
            ring.click(spot)
        elif button := button_at(self.buttons(), spot):
            button.action()
        elif self.remarks.rect.collidepoint(spot):
            self.remarks.click(spot)
        elif (spare := self._tray().spare_at(spot)) is not None:
            canvas.select([self.draft.puzzle.pieces[spare].id])
        elif not canvas.viewport.area.collidepoint(spot) or self.draft.broken:
            return
        elif tools.wiring_from:
            tools.finish_wire(canvas.thing_at(spot))
        elif tools.placing:
            canvas.paint(spot, erase=False) if tools.placing is Tiles else tools.place(tools.placing, spot)
        else:
            canvas.pointer_down(spot)
        canvas.catch_up()

    def pointer_moved(self, spot: Point) -> None:
        if self._panning:
            self.canvas.viewport.pan(spot[0] - self._panning[0], spot[1] - self._panning[1])
            self._panning = spot
        elif self.radial_menu:
            self.radial_menu.pointer_moved(spot)
        else:
            self.canvas.pointer_moved(spot)

    def pointer_up(self, spot: Point) -> None:
        self.canvas.let_go()

    def second_button(self, spot: Point) -> None:
        canvas = self.canvas
        canvas.let_go()
        if self.radial_menu or not canvas.viewport.area.collidepoint(spot) or self.draft.broken:
            self.radial_menu = None
        elif self.tools.placing is Tiles:
            canvas.paint(spot, erase=True)
        elif (grip := canvas.grip_at(spot)) and grip.without:
            canvas.apply(self.draft.source.setting(grip.node, grip.without))
        else:
            choices = [Choice(k.spoken(), partial(picture_of, k), partial(self.tools.place, k, spot)) for k in KINDS]
            self.radial_menu = RadialMenu(choices, spot, self.rect, self.unit * 0.85)

    def scroll(self, notches: float) -> None:
        if self.remarks.rect.collidepoint(self.shared.pointer):
            self.remarks.scroll(notches)
        elif self.canvas.viewport.area.collidepoint(self.shared.pointer) and not self.canvas.busy:
            self.canvas.viewport.zoom(notches, self.shared.pointer)

    def let_go(self) -> None:
        self._panning = None
        self.canvas.let_go()
        self.inspector.finish_typing()

    def update(self, seconds: float) -> None:
        draft, canvas, piece = self.draft, self.canvas, self.tools.piece
        self._seconds += 0 if self.shared.settings.reduced_motion else seconds
        if not canvas.busy:
            draft.update(seconds)
        canvas.update(seconds)
        if self._judged != draft.version or canvas.bench.moved:
            self._judged = -1 if canvas.busy else draft.version
            self.live_analysis.consider(None if canvas.busy else draft.puzzle, draft.broken or draft.problems)
        self.live_analysis.update(
            seconds, piece.id if self.heat_shown and piece and piece.allow and piece.id in draft.things else None
        )
        if not canvas.busy:
            self.inspector.refresh()
        self.inspector.manager.update(seconds)
        self.shared.notice, draft.notice = draft.notice or self.shared.notice, ""

    def draw(self, surface: pygame.Surface) -> None:
        unit, draft, area = self.unit, self.draft, self.canvas.viewport.area
        for around in (
            self.rect.move_to(height=area.top),
            self.rect.move(0, area.bottom),
            area.move_to(left=0, width=area.left),
            area.move_to(left=area.right),
        ):
            surface.fill(ink.bench_edge, around.clip(self.rect))
        surface.set_clip(area)
        self._draw_room(surface)
        surface.set_clip(None)
        self.inspector.manager.draw_ui(surface)
        self.remarks.draw(surface)
        where = " › ".join([printable(draft.path.name), *draft.puzzle.ancestry(self.canvas.viewport.room)[-2::-1]])
        put(
            surface,
            label(where, 18 * unit, ink.text, True, round(self.rect.width - 400 * unit)),
            midleft=(12 * unit, 26 * unit),
        )
        put(
            surface,
            label(help_line(self), 13 * unit, ink.muted, False, area.width),
            midleft=(area.left, self.rect.bottom - 19 * unit),
        )
        draw_buttons(
            surface, self.buttons(), (-1, -1) if self.canvas.busy or self.radial_menu else self.shared.pointer, unit
        )
        if trouble := "\n".join(filter(None, [draft.write_error, *draft.broken[:5]])):
            draw_note(surface, trouble, ink.bad, unit * 0.85, center=area.center)
        if self.radial_menu:
            self.radial_menu.draw(surface)

    def _draw_room(self, surface: pygame.Surface) -> None:
        viewport, heat, piece, chosen = (
            self.canvas.viewport,
            self.live_analysis.heat,
            self.tools.piece,
            self.remarks.chosen,
        )
        viewport.draw(surface, self._seconds, Style(1, self.shared.settings.patterns))
        if viewport.blurred:
            return
        if self.heat_shown and heat and piece and heat[0] == piece.id:
            surface.blit(*self._kept("heat", heat_sprite, heat[1], piece, viewport.camera, viewport.area))
        if chosen and chosen.ghosts:
            here = [ghost for ghost in chosen.ghosts if ghost[0].room == viewport.room]
            surface.blits(self._kept("ghosts", ghost_sprites, here, viewport.camera, viewport.area))
        draw_selection(surface, self.canvas)
        self._tray().draw(surface, self.canvas.piece_controller.selected)

    def _tray(self) -> Tray:
        area = self.canvas.viewport.area
        tray = self._kept("tray", Tray, self.canvas.bench.shown, self.canvas.viewport.room)
        tray.lay_out(
            area.inflate(-12, -12).move_to(height=42 * self.unit).move(0, area.height - 12 - 42 * self.unit), self.unit
        )
        return tray

    def _enter_chamber(self) -> None:
        if (name := self.canvas.leader) and name in self.draft.puzzle.chambers:
            self.canvas.enter(name)

    def go_back(self) -> None:
        canvas = self.canvas
        if self.tools.put_down():
            return
        if canvas.selection:
            canvas.select([])
        elif canvas.viewport.room:
            canvas.enter(self.draft.puzzle.ancestry(canvas.viewport.room)[1])
        else:
            self.exits["back"]()
