"""Opening the window, and seeing that nothing is lost when it closes, however that happens."""

import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from game.cli.display import open_window
from game.cli.status import CRASHED, FAILED, OK
from game.puzzle.errors import PuzzleError
from game.puzzle.packs.pack import Pack
from game.saves.settings import load_settings
from game.saves.store import Store
from game.storage import user_folder

if TYPE_CHECKING:
    from game.ui.app.application import Application


def launch(
    pack: Pack, size: tuple[int, int] | None, begin: Callable[["Application"], None], forgiving: bool = False
) -> int:
    window, store = open_window(size), Store(user_folder())
    from game.ui.app.loading import Loading

    sessions: list[Application] = []

    def prepare() -> Callable[[], None]:
        # Importing numba takes longer than opening the window, so it happens behind the loading screen.
        from game.saves.progress import Progress
        from game.ui.app.application import Application

        session = Application(window, store, Progress(pack, store, forgiving))
        sessions.append(session)
        return lambda: begin(session)

    window.shared.settings = load_settings(store)
    window.apply_settings()
    window.show(Loading(prepare))
    try:
        window.run()
    except PuzzleError:
        raise
    except Exception:
        report = traceback.format_exc()
        saved = False
        with suppress(Exception):
            saved = all(session.save() for session in sessions)
        words = _crash_words(report, store.folder / "crash.log", saved)
        print(words, file=sys.stderr)
        window.farewell(words)
        return CRASHED
    except KeyboardInterrupt:
        window.close()
    if not all(session.save() for session in sessions):
        print(f"beamwright: the latest changes could not be saved in {store.folder}", file=sys.stderr)
        return FAILED
    return OK


def _crash_words(report: str, log: Path, saved: bool) -> str:
    words = "Beamwright has met a fault and must close." + " Your progress is saved." * saved
    try:
        log.parent.mkdir(parents=True, exist_ok=True)
        log.write_text(report, encoding="utf-8", errors="backslashreplace")
    except OSError:
        return f"{words}\n{report}"
    return f"{words} The log is in {log}"
