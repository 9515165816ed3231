"""The library: which screen follows which, as packs are added, opened and removed."""

from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from pathlib import Path
from typing import Protocol

from game.problems import ProblemError
from game.puzzle.archives import is_archive
from game.puzzle.errors import PuzzleError
from game.puzzle.packs.opening import open_pack
from game.puzzle.packs.pack import Pack
from game.saves.library.kinship import Kinship
from game.saves.library.parcels import PackLabel, Parcel, parcel_at, parcel_in
from game.saves.library.shelf import Card, Match, Shelf
from game.saves.pack_folder import is_campaign
from game.saves.progress import Progress
from game.saves.store import Store
from game.ui.app.background import Result
from game.ui.app.transitions import fade
from game.ui.app.waiting import Waiting
from game.ui.app.window import Window
from game.ui.input.clipboard import from_clipboard
from game.ui.library.covers import keep_cover
from game.ui.library.library_screen import LibraryCommands, LibraryScreen
from game.ui.menus.menu import Item
from game.ui.menus.question import Question
from game.wording.library import doubt_about, news_of, reasons_for, shortened

_NOT_ADDED = "Nothing was added"
_NOT_OPENED = "It cannot be opened"
_REFUSALS = (PuzzleError, ProblemError, OSError, UnicodeError)


class Host(Protocol):
    """What the library needs of the application."""

    @property
    def is_campaign_at_home(self) -> bool: ...

    def visit(self, progress: Progress, label: PackLabel) -> None: ...

    def end_visit(self) -> None: ...

    def show_home(self, progress: Progress | None = None) -> None: ...


class Library:
    """Nothing is read until it is asked for. Slow work is done behind a waiting screen."""

    def __init__(self, window: Window, store: Store, host: Host) -> None:
        self.shelf = Shelf(store)
        self._window = window
        self._store = store
        self._host = host
        self._dropped: deque[Path] = deque()
        self._is_in_a_batch = False
        self._interrupted = window.screen  # by a wait or a question
        self._last_key = ""

    @property
    def _is_busy(self) -> bool:
        return isinstance(self._window.screen, Waiting | Question)

    @property
    def _is_stocking(self) -> bool:
        """Whether the player is filling the library, rather than opening a pack to play it."""
        return self._is_in_a_batch or isinstance(self._interrupted, LibraryScreen)

    def show(self) -> None:
        host = self._host
        host.end_visit()
        commands = LibraryCommands(self.play, self._ask_to_remove, self.paste, self.show_campaign, host.show_home)
        self._window.show(LibraryScreen(self.shelf, commands, self._last_key), "Library", fade)

    def show_campaign(self) -> None:
        if self._host.is_campaign_at_home:
            self._host.show_home()
        else:
            self._wait_for(lambda: Progress(open_pack(None), self._store), self._host.show_home, _NOT_OPENED)

    def play(self, card: Card) -> None:
        self._wait_for(partial(self.shelf.open, card), partial(self._enter, card), _NOT_OPENED)

    def drop(self, path: Path) -> None:
        """Several may come at once, and each waits its turn."""
        self._dropped.append(path)

    def paste(self) -> None:
        self.take_in(partial(parcel_in, from_clipboard()))

    def take_in(self, unwrap: Callable[[], Parcel]) -> None:
        def examine() -> tuple[Parcel, Match]:
            parcel = unwrap()
            return parcel, self.shelf.match(parcel)

        self._wait_for(examine, lambda found: self._decide(*found), _NOT_ADDED, give_up=self._carry_on)

    def update(self) -> None:
        if self._is_busy:
            return
        if self._dropped:
            self._is_in_a_batch |= len(self._dropped) > 1
            self.take_in(partial(parcel_at, self._dropped.popleft()))
        else:
            self._is_in_a_batch = False

    def _decide(self, parcel: Parcel, match: Match) -> None:
        add = partial(self._add, parcel, match, replacing=False)
        replace = partial(self._add, parcel, match, replacing=True)
        if parcel.source and is_campaign(parcel.source.path):
            self.show_campaign()
        elif match.kinship in (Kinship.SAME, Kinship.NEWER):
            replace()
        elif match.card is None or parcel.is_pasted:
            add()
        else:
            opens_own = match.kinship is not Kinship.NAMESAKE and not self._is_stocking
            keep = Item("Keep the one I have", partial(self.play, match.card) if opens_own else self._carry_on)
            answers = [keep, Item("Replace it with this one", replace), Item("Keep both", add)]
            self._ask(*doubt_about(parcel.label, match.card.label, match.kinship), answers)

    def _add(self, parcel: Parcel, match: Match, replacing: bool) -> None:
        def install() -> tuple[Card, Progress]:
            card = self.shelf.put(parcel, match, replacing)
            return card, self.shelf.open(card, _editable_source(parcel))

        def announce(installed: tuple[Card, Progress]) -> None:
            card, progress = installed
            if self._is_stocking and not parcel.is_pasted:
                self._note_as_opened(card, progress)
                self.show()
            else:
                self._enter(card, progress)
            self._window.context.notice = news_of(card.label, match.kinship, replacing)

        self._wait_for(install, announce, _NOT_ADDED)

    def _enter(self, card: Card, progress: Progress) -> None:
        self._note_as_opened(card, progress)
        self._host.visit(progress, card.label)

    def _note_as_opened(self, card: Card, progress: Progress) -> None:
        self._last_key = card.key
        keep_cover(self.shelf.cover_file(card), progress, self._window.context.theme)

    def _ask_to_remove(self, card: Card) -> None:
        name = "This entry" if card.is_damaged else f"“{shortened(card.label.title)}”"
        words = f"{name} will leave your library. Your progress is kept, in case you add it again."
        self._ask("Remove it?", words, [Item("Keep it", self._carry_on), Item("Remove", partial(self._remove, card))])

    def _remove(self, card: Card) -> None:
        assert isinstance(self._interrupted, LibraryScreen)
        self._last_key = self._interrupted.neighbour.card.key
        self._wait_for(partial(self.shelf.remove, card), lambda _: self.show(), "It cannot be removed")

    def _wait_for(
        self,
        work: Callable[[], Result],
        then: Callable[[Result], None],
        failure: str,
        give_up: Callable[[], None] | None = None,
    ) -> None:
        def done(future: Future[Result]) -> None:
            try:
                result = future.result()
            except _REFUSALS as error:
                self._ask(failure, reasons_for(error), [Item("Back", self._carry_on)])
            else:
                then(result)

        self._interrupt()
        screen = self._window.screen
        picture = screen.picture if isinstance(screen, Waiting) else self._window.native.get_surface().copy()
        self._window.show(Waiting(picture, work, done, give_up))

    def _ask(self, title: str, words: str, answers: list[Item]) -> None:
        self._interrupt()
        self._window.show(Question(title, words, answers, self._carry_on, behind=self._interrupted))

    def _interrupt(self) -> None:
        if not self._is_busy:
            self._interrupted = self._window.screen

    def _carry_on(self) -> None:
        self._window.show(self._interrupted)


def _editable_source(parcel: Parcel) -> Pack | None:
    """A folder or a file is played where it lies, so that its designer sees each save."""
    source = parcel.source
    return source if source and not is_archive(source.path) else None
