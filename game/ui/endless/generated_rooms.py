"""Daily and Endless: which screen follows which."""

from collections.abc import Callable, Mapping
from datetime import date
from functools import partial
from typing import NamedTuple, Protocol

from game.puzzle.packs.decor import LOOKS, Decor
from game.saves.generated.daily import daily_order, month_of
from game.saves.generated.series import Series
from game.saves.generated.stored_room import Order, RoomFile, StoredRoom, read_file
from game.saves.store import Store
from game.solver.generator.levels import LEVELS
from game.ui.app.transitions import Transition, fade
from game.ui.app.window import Window
from game.ui.endless.calendar import Calendar, day_words
from game.ui.endless.making import Making
from game.ui.endless.room_maker import RoomMaker
from game.ui.input.controls import Action
from game.ui.menus.menu import Item
from game.ui.menus.title import Title
from game.ui.play.room_session import Detour, Exit, RoomSession, one_way
from game.wording.generating import solved_count

_HUES = (218, 30, 150, 195, 18, 40, 255)  # one for each look


class Host(Protocol):
    """What these screens need of the application."""

    room_session: RoomSession | None

    @property
    def room_exits(self) -> dict[Action, Exit]: ...

    @property
    def room_pages(self) -> dict[str, Detour]: ...

    def show_title(self) -> None: ...

    def leave_room(self) -> None: ...

    def edit_copy(self, stem: str, text: str) -> None: ...


class _Stay(NamedTuple):
    """A room, and what surrounds it."""

    order: Order
    caption: str
    back: Exit
    go_on: Exit
    go_on_text: str
    pages: Mapping[str, Exit]
    on_win: Callable[[], None] = lambda: None
    following: Order | None = None  # which is made meanwhile


class LevelMenu(Title):
    def press(self, action: Action) -> None:
        """Its rows show counts, which are not settings for Left and Right to change."""
        if action not in (Action.LEFT, Action.RIGHT):
            super().press(action)


class GeneratedRooms:
    def __init__(self, window: Window, store: Store, host: Host) -> None:
        self.maker = RoomMaker(store)
        self.today: Callable[[], date] = date.today
        self._window = window
        self._store = store
        self._host = host

    def show_calendar(self, chosen: date | None = None) -> None:
        self._host.leave_room()
        self.maker.start()
        months = partial(month_of, self._store)
        calendar = Calendar(chosen or self.today(), self.today, months, self.play_day, self._host.show_title)
        self._window.show(calendar, "Daily", fade)

    def show_levels(self, chosen: str | None = None) -> None:
        self._host.leave_room()
        self.maker.start()
        back = self._host.show_title
        items = [self._level_item(Series(self._store, level)) for level in LEVELS]
        words = "Rooms made as you go. Each has just one way, and it can be reasoned out."
        menu = LevelMenu("Endless", words, [*items, Item("Back", back)], back)
        if chosen:
            menu.chosen_row = menu.rows[list(LEVELS).index(chosen)]
        self._window.show(menu, "Endless", fade)

    def play_day(self, day: date) -> None:
        order = daily_order(day)
        back = partial(self.show_calendar, day)
        caption = f"{day_words(day)}  ·  {order.level}"
        self._begin_stay(_Stay(order, caption, back, go_on=back, go_on_text="Calendar", pages={"Calendar": back}))

    def play_level(self, level: str, transition: Transition = fade) -> None:
        """The room in hand."""
        series = Series(self._store, level)
        number = series.tally().in_hand
        back = partial(self.show_levels, level)
        stay = _Stay(
            series.order(number),
            caption=f"{level.capitalize()} {number}",
            back=back,
            go_on=partial(self._go_on, level),
            go_on_text="Next room",
            pages={"Skip this room": partial(self._skip, series, number), "Levels": back},
            on_win=partial(series.move_past, number),
            following=series.order(number + 1),
        )
        self._begin_stay(stay, transition)

    def _level_item(self, series: Series) -> Item:
        tally = series.tally()
        count = solved_count(len(tally.won), len(tally.won - tally.earned))
        return Item(series.level.capitalize(), partial(self.play_level, series.level), lambda: count)

    def _go_on(self, level: str) -> None:
        assert self._host.room_session
        self._window.context.sounds.play("whoosh")
        self.play_level(level, self._host.room_session.play.beam_toward((1, 0)))

    def _skip(self, series: Series, number: int) -> None:
        series.move_past(number)
        self.play_level(series.level)

    def _begin_stay(self, stay: _Stay, transition: Transition = fade) -> None:
        self._host.leave_room()
        if file := read_file(self._store, stay.order):
            self._enter(stay, file, transition)
        else:
            self.maker.make(stay.order)
            making = Making(stay.caption, self.maker, partial(self._enter_once_made, stay), stay.back)
            self._window.show(making, None, fade)

    def _enter_once_made(self, stay: _Stay) -> None:
        if file := read_file(self._store, stay.order):
            self._enter(stay, file, fade)
        else:
            self._window.context.notice = "The room could not be made. Choose it to try again."
            stay.back()

    def _enter(self, stay: _Stay, file: RoomFile, transition: Transition) -> None:
        host = self._host
        commands: dict[str, Exit] = {**stay.pages, "Edit a copy": partial(host.edit_copy, file.puzzle.id, file.text)}
        pages = {text: one_way(command) for text, command in commands.items()} | host.room_pages
        exits = {Action.CONFIRM: stay.go_on, **host.room_exits}
        room = StoredRoom(self._store, stay.order, file.puzzle)
        session = RoomSession(self._window, room, _decor_for(stay.order), exits, pages)
        session.play.caption = stay.caption
        session.play.go_on_text = stay.go_on_text
        session.play.game.on_win.append(stay.on_win)
        if room.is_won:
            stay.on_win()  # the game may have been killed between saving the win and counting it
        host.room_session = session
        self._window.show(session.play, file.puzzle.name, transition)
        if stay.following:
            self.maker.make(stay.following)


def _decor_for(order: Order) -> Decor:
    """No room looks like the one before it."""
    turn = order.seed + list(LEVELS).index(order.level)
    return Decor(LOOKS[turn % len(LOOKS)], _HUES[turn % len(_HUES)])
