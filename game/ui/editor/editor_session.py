"""The editor's ways in and out: opening files, test play, and the pack's map."""

import itertools
import shutil
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

import pygame

from game.puzzle.errors import PuzzleError
from game.puzzle.packs.opening import manifest_of, open_pack
from game.puzzle.packs.pack import MANIFEST, Pack
from game.puzzle.xml.writer import solution_xml
from game.resources import INSTALLED, PUZZLES
from game.rules.game import Game
from game.solver.planning.retracing import steps_to_this_win
from game.storage import write_atomically
from game.text import printable
from game.ui.app.window import Window
from game.ui.editor.atlas import Atlas, game_in
from game.ui.editor.draft import Draft
from game.ui.editor.editor import TEST_KEY, Editor
from game.ui.input.controls import Action
from game.ui.play.play import Play
from game.wording.sentences import explain


class TestPlay(Play):
    def intercept(self, event: pygame.Event) -> bool:
        if leaving := event.type == pygame.KEYDOWN and event.key == TEST_KEY:
            self._exits[Action.BACK]()
        return leaving


class EditorSession:
    def __init__(self, window: Window, user_folder: Path, leave: Callable[[], None]) -> None:
        self._window, self._home, self._leave = window, user_folder, leave
        self.editor: Editor | None = None

    @property
    def is_showing(self) -> bool:
        return isinstance(self._window.screen, Editor | Atlas | TestPlay)

    def open(self, path: Path | None) -> None:
        """A puzzle, which need not exist; a pack; or with None the last one, or else a new one."""
        try:
            path = self._writable(path or (self.editor.draft.path if self.editor else None))
            if (not path.exists() and not path.suffix) or (path.is_dir() and not any(path.rglob("*.[xX][mM][lL]"))):
                self._edit(path / "room-1.xml")
            elif path.is_dir() or path.name.lower() == MANIFEST:
                self._show_atlas(open_pack(path))
            else:
                self._edit(path)
        except (PuzzleError, OSError) as error:
            if not self.is_showing:
                self._leave()
            self._window.shared.notice = explain(error)[0]

    def rescue(self) -> bool:
        """If the open file cannot be saved, keep the work in the user's own folder. Says whether it is safe."""
        if not self.editor:
            return True
        self.editor.let_go()
        draft = self.editor.draft
        draft.save_if_behind()
        if draft.write_error:
            path = self._home / "rescued" / f"{time.strftime('%Y%m%d-%H%M%S')}-{draft.path.name}"
            try:
                write_atomically(path, draft.data)
            except OSError:
                return False
            self._window.shared.notice = printable(f"{draft.path.name} could not be saved, so your work is in {path}")
            print(self._window.shared.notice, file=sys.stderr)
        return True

    def _writable(self, path: Path | None) -> Path:
        mine = self._home / "puzzles"
        if path is None:
            return next(path for number in itertools.count(1) if not (path := mine / f"puzzle-{number}.xml").exists())
        if not INSTALLED or not path.resolve().is_relative_to(PUZZLES.resolve()):
            return path
        if not (copy := mine / "campaign").exists():
            for original in PUZZLES.rglob("*.xml"):
                (copy / original.relative_to(PUZZLES)).parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(original, copy / original.relative_to(PUZZLES))
        self._window.shared.notice = printable(f"Built-in puzzles stay as they are. This is your copy, in {copy}")
        return copy / path.resolve().relative_to(PUZZLES.resolve())

    def _edit(self, path: Path) -> None:
        if not self.editor or self.editor.draft.path != path:
            if not self.rescue():
                self._window.shared.notice = "The open puzzle cannot be saved anywhere, so it stays open."
                return
            self._stop_critic()
            self.editor = Editor(Draft(path), {"test": self._test, "world": self._show_world, "back": self._close})
        self.editor.ask_the_solver_again()
        self._find_neighbours(self.editor)
        self._resume()

    def _resume(self) -> None:
        assert self.editor
        self._window.show(self.editor, f"{printable(self.editor.draft.path.name)} - Editor")

    def _close(self) -> None:
        if self.rescue():
            self._stop_critic()
            self._leave()

    def _stop_critic(self) -> None:
        if self.editor:
            self.editor.live_analysis.consider(None, [])

    def _pack_round(self, path: Path) -> Pack | None:
        with suppress(PuzzleError, OSError):
            return next(
                (
                    open_pack(folder)
                    for folder in path.absolute().parents[:2]
                    if folder.is_dir() and manifest_of(folder)
                ),
                None,
            )
        return None

    def _find_neighbours(self, editor: Editor) -> None:
        pack, viewport = self._pack_round(editor.draft.path), editor.canvas.viewport
        places = pack.places if pack else ()
        if home := next((place for place in places if place.path == editor.draft.path.absolute()), None):
            near = {(place.cell[0] - home.cell[0], place.cell[1] - home.cell[1]): place.path for place in places}
            games = {step: game_in(path) for step, path in near.items() if max(map(abs, step)) == 1}
            viewport.neighbours, viewport.hue = {step: game for step, game in games.items() if game}, home.chapter.hue

    def _show_world(self) -> None:
        assert self.editor
        if not self.editor.draft.path.exists():
            self._window.shared.notice = "This room is not on any map until something has been put in it."
            return
        pack = self._pack_round(self.editor.draft.path)
        self.open(pack.path if pack else self.editor.draft.path.absolute().parent)

    def _show_atlas(self, pack: Pack) -> None:
        current = self.editor.draft.path.absolute() if self.editor else None
        self._window.show(
            Atlas(pack, current, self.open, partial(self.open, current) if current else self._leave),
            f"{pack.title} - Editor",
        )

    def _test(self) -> None:
        assert self.editor
        editor, draft = self.editor, self.editor.draft
        if problems := draft.broken or draft.problems:
            self._window.shared.notice = f"Mend this first: {problems[0]}"
            return
        game = Game(draft.puzzle)

        def keep() -> None:
            if (steps := steps_to_this_win(game)) is None:
                self._window.shared.notice = (
                    "That win depends on timing that could not be retraced. Try it a step at a time."
                )
                return
            self._resume()
            editor.canvas.apply([draft.source.storing_solution(solution_xml(steps))])

        play = TestPlay(game, {Action.BACK: self._resume, Action.CONFIRM: keep}, editor.canvas.viewport.hue)
        play.go_on_text = "Keep as solution"
        self._window.show(play)
        self._window.shared.notice = "Test play. F5 or Esc goes back to the editor."
