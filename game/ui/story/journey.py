"""The way through one pack: its map, and what is told between its rooms."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Protocol

from game.audio.music.music import Mood
from game.saves.progress import Progress
from game.text import set_apart
from game.ui.app.transitions import Transition, fade
from game.ui.app.window import Window
from game.ui.map.world_map import WorldMap
from game.ui.play.room_session import Exit
from game.ui.story.scene import Scene, Script
from game.view.world.marks import Standing
from game.view.world.view import WorldView

_ENDING = "Every beam has found its way home."
_EPILOGUE = "Every room is lit. Thank you for playing."


class Host(Protocol):
    def play(self, at: int, transition: Transition | None = None) -> None: ...

    def leave_room(self) -> None: ...

    def show_title(self) -> None: ...


class Journey:
    """Each scene is shown once, and the saves remember that."""

    def __init__(self, window: Window, progress: Progress, host: Host, show_daily: Exit) -> None:
        self.progress = progress
        self._window = window
        self._host = host
        self._show_daily = show_daily
        self._view: WorldView | None = None  # kept, so that the building is there at once on the next visit

    @property
    def mood(self) -> Mood:
        """Outside the rooms."""
        return Mood(fullness=0.2 + 0.8 * self.progress.wins / len(self.progress.puzzles))

    def tally(self) -> str:
        """Optional rooms are counted apart, once some are won."""
        progress = self.progress
        rooms = range(len(progress.puzzles))
        counted = progress.pack.required or rooms
        wins = sum(map(progress.is_won, counted))
        title = progress.pack.title or progress.name_of(0)
        tally = f"{set_apart(title)}  ·  {wins} of {len(counted)} solved"
        if progress.wins > wins:
            tally += f", and {progress.wins - wins} beyond"
        shown = sum(map(progress.is_only_shown, rooms))
        return f"{tally} ({shown} shown)" if shown else tally

    def show_map(self, back: Exit, chosen: int | None = None) -> None:
        progress = self.progress
        context = self._window.context
        rooms = progress.open_rooms(context.settings.open_all)
        fresh = set(rooms) - progress.discovered
        progress.discover_open_rooms()
        current = progress.current if progress.current in rooms else None
        world_map = WorldMap(
            self._building(),
            title=self.tally(),
            rooms=rooms,
            current=progress.room_to_continue() if current is None else current,
            enter=partial(self.enter, transition=fade),
            back=back,
            fresh=fresh,
            chosen=chosen,
        )
        context.sounds.music.mood = self.mood
        self._window.show(world_map, None, fade)
        if wings := self._wings_to_tell_of():
            context.notice = self._news_of(wings)

    def enter(self, at: int, transition: Transition | None = None) -> None:
        """By way of its chapter's opening, the first time."""
        progress = self.progress
        members = progress.pack.chapter_round(at)
        chapter = progress.pack.rooms[at].chapter
        is_new = chapter.opening and not any(map(progress.is_won, members))
        if is_new and progress.first_telling("opening", members.start):
            script = Script(self._kind_of(members), chapter.title, chapter.opening, members, Mood(chapter.look, 0.4))
            self.show_scene(script, {"Go in": partial(self._host.play, at, fade)})
        else:
            self._host.play(at, transition)

    def go_on(self, at: int, lead_to: Callable[[int], Transition], back: Exit) -> None:
        """From a room that is solved. `lead_to` and `back` serve only while the player is still in it."""
        progress = self.progress
        following = progress.next_after(at, self._window.context.settings.open_all)
        if self._tell_what_is_due(at):
            return
        if following is None:
            self.show_map(back)
        else:
            self._window.context.sounds.play("whoosh")
            self.enter(following, lead_to(following))

    def _tell_what_is_due(self, at: int) -> bool:
        """Says whether anything was."""
        progress = self.progress
        if progress.pack.is_one_file:
            return False
        members = progress.pack.chapter_round(at)
        chapter = progress.pack.rooms[at].chapter
        go_on = partial(self.go_on, at, lambda _: fade, self._host.show_title)
        if chapter.closing and progress.has_won(members) and progress.first_telling("closing", members.start):
            over_title = f"{self._kind_of(members)} is lit"
            script = Script(over_title, chapter.title, chapter.closing, members, Mood(chapter.look, 1))
            self.show_scene(script, {"Go on": go_on})
        elif ending := self._ending_due():
            self.show_scene(ending, self._ways_beyond())
        elif wings := self._wings_to_tell_of():
            first = progress.pack.rooms[wings[0].start].chapter
            words = f"{self._news_of(wings)} The rooms there are harder, and will keep until you want them."
            script = Script("A door opens", first.title or "A new wing", words, wings[0], Mood(first.look, 0.6))
            see = partial(self.show_map, self._host.show_title, wings[0].start)
            self.show_scene(script, {"Go on": go_on, "See the map": see})
        else:
            return False
        return True

    def _ending_due(self) -> Script | None:
        """There is one for the last room that counts, and one for the last of all."""
        progress = self.progress
        pack = progress.pack
        won = list(filter(progress.is_won, range(len(pack.rooms))))
        if len(won) == len(pack.rooms):
            is_due = progress.first_telling(f"epilogue of {len(won)}")
            progress.first_telling("ending")
            has_more = len(pack.required) < len(won)
            title = "Every window" if has_more else "Well lit"
            words = pack.epilogue or ("" if has_more else pack.ending) or _EPILOGUE
        else:
            is_due = bool(pack.required) and progress.finished and progress.first_telling("ending")
            title = "Well lit"
            words = f"{pack.ending or _ENDING}\nMore rooms lie beyond, whenever you want them."
        if not is_due:
            return None
        won.sort(key=self._turn_to_be_lit)
        return Script(self.tally(), title, words, won, Mood(fullness=1), is_ending=True)

    def _turn_to_be_lit(self, at: int) -> tuple[bool, int, bool]:
        """A wing follows its gate, and the dome comes last."""
        pack = self.progress.pack
        gate = pack.rooms[at].gate
        return [at] == pack.required[-1:], gate[-1] if gate else at, bool(gate)

    def _ways_beyond(self) -> dict[str, Exit]:
        progress = self.progress
        to_title = self._host.show_title
        ways: dict[str, Exit] = {}
        bonus = progress.next_on_main_route()
        if bonus is not None:
            ways["Go beyond"] = partial(self.enter, bonus, fade)
        waiting = [at for at in progress.open_rooms(False) if progress.pack.rooms[at].gate and not progress.is_won(at)]
        if waiting:
            ways["The wings"] = partial(self.show_map, to_title, waiting[0])
        else:
            ways["Map"] = partial(self.show_map, to_title)
        return ways | {"Daily": self._show_daily, "Title screen": to_title}

    def _wings_to_tell_of(self) -> list[range]:
        """Asking counts as telling."""
        progress = self.progress
        untouched = (wing for wing in progress.open_wings() if not any(map(progress.is_won, wing)))
        return [wing for wing in untouched if progress.first_telling("wing", wing.start)]

    def _news_of(self, wings: Sequence[range]) -> str:
        titles = [set_apart(self.progress.pack.rooms[wing.start].chapter.title or "A new wing") for wing in wings]
        if len(titles) > 2:
            return f"{len(titles)} wings have opened."
        return f"{' and '.join(titles)} {'has' if len(titles) == 1 else 'have'} opened."

    def _kind_of(self, members: range) -> str:
        pack = self.progress.pack
        if members in pack.wings:
            return "The wing"
        earlier = [each for each in pack.chapters if each.start < members.start and not pack.rooms[each.start].gate]
        return f"Chapter {len(earlier) + 1}"

    def show_scene(self, script: Script, choices: dict[str, Exit]) -> None:
        self._host.leave_room()
        self._window.context.sounds.music.mood = script.mood._replace(fullness=0.3 * script.mood.fullness)
        self._window.show(Scene(self._building(), script, choices), "", fade)

    def _building(self) -> WorldView:
        progress = self.progress
        if self._view is None or self._view.rooms is not progress.pack.rooms:
            names = list(map(progress.name_of, range(len(progress.pack.rooms))))
            self._view = WorldView(progress.pack.rooms, names, progress.miniature, self._window.context.theme)
        standings = [Standing.LOCKED] * len(progress.puzzles)
        for at in progress.open_rooms(self._window.context.settings.open_all):
            if progress.is_only_shown(at):
                standings[at] = Standing.SHOWN
            else:
                standings[at] = Standing.EARNED if progress.is_won(at) else Standing.OPEN
        self._view.show(standings)
        return self._view

    def forget_picture(self, at: int) -> None:
        """The room may be won in another way."""
        if self._view and self._view.rooms is self.progress.pack.rooms:
            self._view.forget_picture(at)
