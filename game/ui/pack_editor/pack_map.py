"""The editor's screen for a whole pack: its map, between the list of its rooms and the form for what is selected."""

from collections.abc import Callable, Sequence
from pathlib import Path

import pygame

from game.editing.pack.outline import WHOLE_PACK, Level, Part
from game.geometry.points import Point
from game.ui.input.controls import Action
from game.ui.input.dead_zone import DeadZone
from game.ui.map.world_map import WorldMap
from game.ui.pack_editor.building import Building
from game.ui.pack_editor.open_pack import OpenPack
from game.ui.pack_editor.panels.buttons import buttons_of
from game.ui.pack_editor.panels.curve import Curve
from game.ui.pack_editor.panels.details import section_for
from game.ui.pack_editor.panels.layout import Layout
from game.ui.pack_editor.panels.notes import Notes
from game.ui.pack_editor.panels.outline_panel import OutlinePanel
from game.ui.widgets.form import Form
from game.ui.widgets.plates import plate
from game.ui.widgets.widget import Widget
from game.view.lettering.headings import heading
from game.view.paint.text import label, put
from game.view.theme import Theme

_SECONDS_BETWEEN_NOTES = 0.25


class PackMap(WorldMap):
    shows_standings = False
    widest_whole = 124  # so that there are empty places in sight to put rooms on

    def __init__(self, opened: OpenPack, edit: Callable[[Path], None], back: Callable[[], None], theme: Theme) -> None:
        self._building = Building(opened, theme)
        super().__init__(
            self._building.view,
            opened.pack.title,
            rooms=range(len(opened.pack.rooms)),
            current=opened.selected.number if opened.selected.level is Level.ROOM else 0,
            enter=self.edit_room,
            back=back,
        )
        self.opened = opened
        self.outline_panel = OutlinePanel(opened, self.edit_room)
        self.form = Form()
        self.notes = Notes(opened)
        self.curve = Curve(opened)
        self.on_change: Callable[[], None] = lambda: None
        self._edit = edit
        self._carried: tuple[int, DeadZone] | None = None
        self._was_selected = False  # the carried room, before it was pressed
        self._since_notes = 0.0
        self._has_stale_details = False
        opened.on_change = self._follow_pack
        opened.on_selection = self._follow_selection
        opened.survey.on_file_changed = self._follow_file

    @property
    def layout(self) -> Layout:
        return Layout(self.rect, self.unit)

    @property
    def lively(self) -> bool:
        return super().lively or self.outline_panel.is_carrying

    @property
    def wanted_zoom(self) -> int:
        return self.opened.zoom

    def want_zoom(self, zoom: int) -> None:
        self.opened.zoom = zoom

    def area_for_map(self) -> pygame.Rect:
        return self.layout.map

    def resize(self, size: tuple[int, int]) -> None:
        super().resize(size)
        layout = self.layout
        self.outline_panel.lay_out(layout.outline, self.unit)
        self.outline_panel.refresh()
        self.curve.lay_out(layout.curve, self.unit)
        self._show_details()

    def widgets(self) -> Sequence[Widget]:
        """The panes only keep presses from the map that lies behind them."""
        panes = map(Widget, self.layout.panes)
        return [*panes, self.outline_panel, self.form, self.notes, self.curve, *buttons_of(self)]

    def edit_room(self, number: int) -> None:
        self._edit(self.opened.pack.rooms[number].path)

    def toggle_sending(self) -> None:
        sender = self.opened.sender
        if sender.is_working:
            sender.stop()
        else:
            self.opened.survey.rest()  # which leaves the core to the check
            sender.start()
        self._show_details()

    def press(self, action: Action) -> None:
        opened = self.opened
        if action == Action.UNDO:
            opened.undo()
        elif action == Action.REDO:
            opened.redo()
        elif action == Action.MAP:
            self.edit_room(self.chosen)
        elif action == Action.BACK and opened.is_picking_a_gate:
            opened.toggle_picking()
        else:
            chosen = self.chosen
            super().press(action)
            if self.chosen != chosen:
                opened.select(Part(Level.ROOM, self.chosen))

    def scroll(self, notches: float) -> None:
        if self.outline_panel.is_carrying:
            self.outline_panel.scroll(notches)
        else:
            super().scroll(notches)

    def pointer_down(self, spot: Point) -> None:
        room = self.room_at(spot)
        if room is None:
            super().pointer_down(spot)
            return
        part = Part(Level.ROOM, room)
        self._was_selected = part == self.opened.selected
        if not self.opened.is_picking_a_gate:
            self._carried = room, DeadZone(spot, self.unit)
        self.opened.select(part)

    def pointer_moved(self, spot: Point) -> None:
        """Pointing at a room does not choose it."""
        if self._press:
            super().pointer_moved(spot)

    def pointer_up(self, spot: Point) -> None:
        carried = self._carried
        self.outline_panel.drop(spot)
        self.let_go()
        if not carried:
            return
        number, dead_zone = carried
        if not dead_zone.is_left(spot):
            if self._was_selected:
                self.edit_room(number)
        elif self.view.area.collidepoint(spot):
            self.opened.apply(lambda command: command.place_room(number, self.view.spot_at(spot)))

    def second_button(self, spot: Point) -> None:
        map_spot = self.view.spot_at(spot)
        if map_spot not in self.view.plan.room_at:
            self.opened.apply(lambda command: command.add_room(self.opened.selected, map_spot))

    def let_go(self) -> None:
        super().let_go()
        self.outline_panel.let_go()
        self._carried = None

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.opened.update(seconds)
        self.outline_panel.update(seconds, self.context.pointer)
        if self.opened.sender.update():
            self.context.sounds.play("choose")
            self.router.drop_focus()
            self.opened.select(WHOLE_PACK)
        if self._has_stale_details:
            self._show_details()
        self._since_notes += seconds
        if self._since_notes > _SECONDS_BETWEEN_NOTES:
            self._since_notes = 0.0
            self.notes.refresh(self.context.theme)

    def draw(self, surface: pygame.Surface) -> None:
        self._building.name_rooms(self.chosen)
        super().draw(surface)

    def draw_bars(self, surface: pygame.Surface) -> None:
        theme = self.context.theme
        layout = self.layout
        self._building.draw_figures(surface)
        if self._carried and self._carried[1].is_left(self.context.pointer):
            self.view.draw_frame(surface, self.view.spot_at(self.context.pointer), theme.good, 2.5)
        for pane in layout.panes:
            surface.fill(theme.backdrop, pane)
        pygame.draw.rect(surface, theme.brass_dark, layout.map.inflate(2, 2), 1)
        for side in (layout.left, layout.right):
            surface.blit(plate(side.size, theme.panel, theme.line, self.unit), side)
        title = heading(self.opened.pack.title, 22 * self.unit, theme.text, theme, layout.title.width)
        put(surface, title, midleft=layout.title.midleft)
        color = theme.brass_bright if self.opened.is_picking_a_gate else theme.muted
        put(surface, label(self._help(), 13 * self.unit, color, width=layout.help.width), midleft=layout.help.midleft)

    def _help(self) -> str:
        if self.opened.is_picking_a_gate:
            return "Click the chapter or the room that this wing waits for. Esc stops."
        if self.outline_panel.contains(self.context.pointer):
            return "Drag a room or a chapter to change the order of play. Double-click a room to edit it."
        return self.form.doc_at(self.context.pointer) or (
            "Click a room to select it, and again to edit it.  Drag: move it.  Right-click: add one.  Wheel: zoom."
        )

    def _follow_pack(self) -> None:
        self.let_go()
        self._building.follow()
        self.show_rooms(self.view, range(len(self.opened.pack.rooms)))
        if self.zoom == 0:
            self.resize(self.rect.size)
        self.on_change()

    def _follow_file(self, path: Path) -> None:
        self._building.forget_picture(path)
        self.opened.sender.pack_changed()
        self._has_stale_details = True

    def _follow_selection(self) -> None:
        selected = self.opened.selected
        self.outline_panel.show_part(selected)
        if selected.level is Level.ROOM:
            self._look_at(selected.number)
        elif selected.level is Level.CHAPTER and (rooms := self.opened.outline.headings[selected.number].rooms):
            self._look_at(rooms.start)
        self._show_details()

    def _look_at(self, room: int) -> None:
        self.chosen = room
        is_in_sight = self.view.area.contains(self.view.rect_of(self.view.rooms[room].spot))
        if not is_in_sight and not self._carried:
            self._go_to(room)

    def _show_details(self) -> None:
        """The form takes the height that it needs, and the notes have the rest."""
        self._has_stale_details = False
        details = self.layout.details(with_button=self.opened.selected.level is Level.ROOM)
        self.form.sections = [section_for(self.opened)]
        self.form.lay_out(details.move_to(height=details.height - 44 * self.unit), self.unit)
        height = min(self.form.content_height, self.form.rect.height)
        if self.opened.sender.receipt and self.opened.selected == WHOLE_PACK:
            height = min(height, round(details.height * 0.6))
        self.form.lay_out(details.move_to(height=height), self.unit)
        self.notes.lay_out(details.move(0, height + 10 * self.unit).clip(details), self.unit)
        self.notes.refresh(self.context.theme)
