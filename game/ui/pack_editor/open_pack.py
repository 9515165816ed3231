"""A pack that is open in the editor: what is selected in it, and what the panels do to it."""

from collections.abc import Callable
from pathlib import Path

from game.editing.pack.commands import PackCommand
from game.editing.pack.edited_pack import REFUSALS, EditedPack
from game.editing.pack.outline import WHOLE_PACK, Level, Outline, Part
from game.file_watch import FileWatch
from game.puzzle.packs.pack import Pack
from game.ui.pack_editor.assistant import Assistant
from game.ui.pack_editor.sender import Sender
from game.ui.pack_editor.survey import Survey
from game.wording.editing import why_not_done
from game.wording.sentences import explain, sentence

_MOST_ROOMS_SHOWN_WHOLE = 12


class OpenPack:
    """It outlasts the screen, so that its history does too."""

    def __init__(self, folder: Path, memory: Path, assistant: Assistant, tell: Callable[[str], None]) -> None:
        self.edited = EditedPack(folder)
        self.survey = Survey(memory, assistant)
        self.sender = Sender(folder)
        self.selected = WHOLE_PACK
        self.zoom = 0 if len(self.pack.rooms) <= _MOST_ROOMS_SHOWN_WHOLE else 1
        self.is_picking_a_gate = False
        self.on_change: Callable[[], None] = lambda: None
        self.on_selection: Callable[[], None] = lambda: None
        self.tell = tell
        self._watches = [FileWatch(self.edited.manifest_path), FileWatch(folder)]
        self.edited.on_retitled = self.survey.look_at
        self._follow()

    @property
    def pack(self) -> Pack:
        return self.edited.pack

    @property
    def outline(self) -> Outline:
        return self.edited.outline

    def name_of(self, part: Part) -> str:
        if part.level is Level.ROOM:
            return self.survey.name_of(self.pack.rooms[part.number].path)
        if part.level is Level.CHAPTER:
            return self.outline.headings[part.number].chapter.title or "Untitled chapter"
        return self.pack.title

    def room_in(self, path: Path) -> Part | None:
        return next((Part(Level.ROOM, at) for at, room in enumerate(self.pack.rooms) if room.path == path), None)

    def select(self, part: Part) -> None:
        """While a wing's gate is being picked, it becomes that instead."""
        if self.is_picking_a_gate and part not in (WHOLE_PACK, self.selected):
            self.apply(lambda command: command.open_after(self.selected, part))
        else:
            self.selected = part
        self.is_picking_a_gate = False
        self._show_selection()

    def toggle_picking(self) -> None:
        self.is_picking_a_gate = not self.is_picking_a_gate
        self.on_selection()

    def apply(self, do: Callable[[PackCommand], None]) -> None:
        def change() -> None:
            outcome = self.edited.change(do)
            self.selected = outcome.subject or self.selected
            if outcome.news:
                self.tell(" ".join(map(sentence, outcome.news[-3:])))

        self._attempt(change)

    def set_text(self, part: Part, name: str, text: str) -> None:
        self.apply(lambda command: command.set_text(part, name, text))

    def step(self, steps: int) -> None:
        """Move what is selected one place earlier or later. A room crosses into the next chapter."""
        if previous := self.previous_after_step(steps):
            self.apply(lambda command: command.move_after(self.selected, previous))

    def previous_after_step(self, steps: int) -> Part | None:
        """What the selection would then follow, or None if it can go no further."""
        if self.selected.level is Level.PACK:
            return None
        if self.selected.level is Level.ROOM:
            parts = self.outline.parts[1:]
        else:
            parts = [WHOLE_PACK, *(Part(Level.CHAPTER, number) for number in range(len(self.outline.headings)))]
        at = parts.index(self.selected) + (1 if steps > 0 else -2)
        return parts[at] if 0 <= at < len(parts) else None

    def undo(self) -> None:
        self._attempt(self.edited.history.undo)

    def redo(self) -> None:
        self._attempt(self.edited.history.redo)

    def reload(self) -> None:
        """Raises what opening a pack does."""
        self.edited.reload()
        self._follow()
        for room in self.pack.rooms:
            self.survey.look_at(room.path)

    def update(self, seconds: float) -> None:
        if not self.sender.is_working:
            self.survey.update()
        have_changed = [watch.changed(seconds) for watch in self._watches]
        if any(have_changed):
            self._take_outside_change()

    def close(self) -> None:
        self.is_picking_a_gate = False
        self.survey.rest()
        self._stop_sending()

    def _stop_sending(self) -> None:
        if self.sender.is_working:
            self.sender.stop()
            self.tell("The check was stopped, so no zip was written.")

    def _attempt(self, change: Callable[[], None]) -> None:
        if self.sender.is_working:
            self.tell("The pack cannot be changed while it is being checked.")
            return
        self.is_picking_a_gate = False
        try:
            change()
        except REFUSALS as error:
            self.tell(why_not_done(error))
        else:
            self._follow()
            self.on_change()
        self._show_selection()

    def _take_outside_change(self) -> None:
        try:
            if not (self.edited.may_have_changed and self.edited.reload()):
                return
        except REFUSALS as error:
            self.tell(explain(error)[0])
            return
        self._stop_sending()
        self.selected = WHOLE_PACK  # the numbers may mean other rooms now
        self._follow()
        self.on_change()
        self._show_selection()

    def _follow(self) -> None:
        self.sender.pack_changed()
        self.survey.follow([room.path for room in self.pack.rooms])
        level, number = self.selected
        if level is not Level.PACK:
            count = len(self.pack.rooms if level is Level.ROOM else self.outline.headings)
            self.selected = Part(level, min(number, count - 1))

    def _show_selection(self) -> None:
        is_a_room = self.selected.level is Level.ROOM
        self.survey.first = self.pack.rooms[self.selected.number].path if is_a_room else None
        self.on_selection()
