"""Opening the window, and seeing that nothing is lost when it closes, however that happens."""

import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from game.cli.display import open_window
from game.cli.status import CRASHED, FAILED, OK
from game.puzzle.errors import PuzzleError
from game.puzzle.packs.pack import Pack
from game.saves.settings import load_settings
from game.saves.store import Store
from game.storage import user_folder
from game.text import printable
from game.wording.sentences import shown_path

if TYPE_CHECKING:
    from game.saves.finding.loaded_rooms import RoomLoader
    from game.ui.app.application import Application


def launch(
    pack: Pack,
    size: tuple[int, int] | None,
    begin: Callable[["Application"], None],
    forgiving: bool = False,
    loader: "RoomLoader | None" = None,
) -> int:
    """If `forgiving`, a puzzle that does not load does not stop the pack from opening."""
    window = open_window(size)
    from game.ui.app.loading import Loading

    store = Store(user_folder())
    application: Application | None = None

    def prepare() -> Callable[[], None]:
        # Importing numba takes longer than opening the window, so it happens behind the loading screen.
        from game.saves.progress import Progress
        from game.ui.app.application import Application
        from game.view.lettering.setting import cut_all_letters

        nonlocal application
        cut_all_letters()
        application = Application(window, store, Progress(pack, store, forgiving, loader))
        return partial(start, application)

    def start(prepared: "Application") -> None:
        begin(prepared)
        window.context.sounds.start_music()

    def save() -> bool:
        return application is None or application.save()

    window.context.settings = load_settings(store)
    window.apply_settings()
    window.show(Loading(prepare))
    try:
        window.run()
    except PuzzleError:
        raise
    except Exception:
        window.farewell(_report_crash(traceback.format_exc(), store.folder / "crash.log", save))
        return CRASHED
    except KeyboardInterrupt:
        window.close()
    finally:
        window.context.sounds.speaker.stop()
    if not save():
        print(f"beamwright: the latest changes could not be saved in {shown_path(store.folder)}", file=sys.stderr)
        return FAILED
    return OK


def _report_crash(details: str, log: Path, save: Callable[[], bool]) -> str:
    """Save first, then write the log and tell the terminal. Returns the same words, for the window."""
    sentences = ["Beamwright has met a fault and must close."]
    # The fault may have left the game unable to save, and must still be told.
    with suppress(Exception):
        if save():
            sentences.append("Your progress is saved.")
    try:
        log.parent.mkdir(parents=True, exist_ok=True)
        log.write_text(details, encoding="utf-8", errors="backslashreplace")
    except OSError:
        detail_lines = [printable(line) for line in details.splitlines()]
    else:
        detail_lines = []
        sentences.append(f"The log is in {shown_path(log)}")
    words = "\n".join([" ".join(sentences), *detail_lines])
    print(words, file=sys.stderr)
    return words
