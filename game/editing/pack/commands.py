"""What a designer can do to a pack."""

import os
import re
import uuid
from itertools import count
from pathlib import Path

from game.editing.draft import BLANK
from game.editing.pack.file_changes import BIN, AddRoom, Discard, FileChange, Retitle, Write, free_name_like, make_all
from game.editing.pack.gates import Gates
from game.editing.pack.manifest import Manifest, new_manifest, title_of
from game.editing.pack.outline import WHOLE_PACK, Level, Outline, Part
from game.editing.pack.troubles import PackTrouble
from game.editing.text.source import Source
from game.problems import Problem, ProblemError
from game.puzzle.model.element import Element
from game.puzzle.model.puzzle import Puzzle
from game.puzzle.model.values import TITLE
from game.puzzle.packs.pack import MANIFEST, Chapter, MapSpot, Pack
from game.puzzle.packs.scanning import require_inside
from game.puzzle.xml.attributes import read_value
from game.puzzle.xml.parsing import Node, read_bytes, written
from game.text import as_id

_HUE_STEP = 137  # near the golden angle, so that no two new chapters look alike
_LONGEST_STEM = 60
_KINDS: dict[Level, type[Element]] = {Level.PACK: Pack, Level.CHAPTER: Chapter, Level.ROOM: Puzzle}


def create_pack(folder: Path, title: str) -> None:
    """With one chapter, of one empty room."""
    room = folder / "room-1.xml"
    manifest = Source(new_manifest(), folder / MANIFEST)
    manifest.set_attributes(manifest.root, {"title": title, "version": "1"})
    manifest.append(manifest.root, f'<chapter title="Chapter 1">\n  <room file="{room.name}" x="0" y="0"/>\n</chapter>')
    make_all([Write(room, None, _named(BLANK, room)), Write(manifest.path, None, manifest.data)])


class PackCommand:
    """One step in the making. It writes nothing, but gathers the changes to the manifest and to the other files.

    Each method raises ProblemError or PuzzleError if it is refused.
    """

    def __init__(self, pack: Pack, outline: Outline, manifest: Manifest) -> None:
        self._pack = pack
        self._outline = outline
        self._bin = pack.path / BIN
        self.manifest = manifest
        self.gates = Gates(manifest)
        # A room's file is there for as long as the manifest lists it, so a crash at any point leaves a sound pack.
        self.before_manifest: list[FileChange] = []
        self.after_manifest: list[FileChange] = []
        self.news: list[Problem] = []
        self._subject: Node | None = None
        self._taken_names: dict[Path, set[str]] = {}  # by folder

    @property
    def subject(self) -> Part | None:
        """What it has made or moved, where that is now."""
        manifest = self.manifest
        if self._subject is None:
            return None
        if self._subject in manifest.paths:
            return Part(Level.ROOM, manifest.rooms_now().index(self._subject))
        return Part(Level.CHAPTER, manifest.place_of(self._subject)[1])

    def set_text(self, part: Part, name: str, text: str) -> None:
        """An empty text removes the attribute. Of a room, only the title can be set."""
        text = " ".join(text.split())
        kind = _KINDS[part.level]
        if text:
            read_value(kind.tag, name, kind.attributes()[name].kind, text)
        if part.level is Level.ROOM:
            # Its file and id stay, and with them the players' progress.
            self.before_manifest.append(Retitle(self._pack.rooms[part.number].path, text or None))
            return
        node = self._node_of(part)
        if name == "after":
            self.gates.of_wing.pop(node, None)
        self.manifest.set_attributes(node, {name: text or None})

    def open_after(self, wing: Part, gate: Part) -> None:
        node = self._node_of(gate)
        if gate.level is Level.CHAPTER and not self.manifest.children_of(node):
            raise ProblemError(Problem(PackTrouble.GATE_IS_EMPTY))
        self.gates.of_wing[self._node_of(wing)] = node

    def add_room(self, beside: Part, spot: MapSpot | None = None) -> None:
        """After a room, or at the end of a chapter or of the pack."""
        path = self._fresh_path(self._pack.path / "room.xml")
        self._put_room(self._add_file(path, _named(BLANK, path)), beside, spot)

    def add_chapter(self, after: Part) -> None:
        manifest = self.manifest
        number = len(manifest.chapters) + 1
        hue = round(Chapter().hue + _HUE_STEP * (number - 1)) % 360
        title = self._fresh_title("Chapter", number)
        previous = manifest.chapters[self._outline.chapter_of(after)]
        self._subject = manifest.add_chapter(f'<chapter title="{title}" hue="{hue}"/>', previous)

    def duplicate(self, part: Part) -> None:
        if part.level is Level.ROOM:
            self._put_room(self._copy_file(part.number), part, None)
            return
        manifest = self.manifest
        original = self._node_of(part)
        title = self._fresh_title(title_of(original) or "Chapter", 2)
        copy = manifest.add_chapter(manifest.text_of(original), original)
        manifest.set_attributes(copy, {"title": title})
        for room in list(manifest.children_of(copy)):
            manifest.remove(room)
        for number in self._outline.headings[part.number].rooms:
            manifest.add_room(self._copy_file(number), manifest.free_spot_near(self._pack.rooms[number].spot), copy)
        self._subject = copy

    def remove(self, part: Part) -> None:
        """A chapter takes its rooms along."""
        node = self._node_of(part)
        rooms = [node] if part.level is Level.ROOM else self.manifest.children_of(node)
        if len(rooms) == len(self._pack.rooms):
            raise ProblemError(Problem(PackTrouble.LAST_ROOM))
        require_inside(self._bin, self._pack.path)
        if part.level is Level.CHAPTER:
            kept = free_name_like(self._bin / "chapter.txt")
            self.before_manifest.append(Write(kept, None, self.manifest.text_of(node).encode()))
        self.after_manifest += [Discard(self.manifest.paths[room], self._bin) for room in rooms]
        self.manifest.remove(node)
        self.news.append(Problem(PackTrouble.KEPT_IN_THE_BIN, arguments={"folder": BIN}))

    def move_after(self, part: Part, previous: Part) -> None:
        """A room that follows a chapter's heading is its first. What follows the whole pack comes first of all."""
        manifest = self.manifest
        node = self._subject = self._node_of(part)
        if part.level is Level.CHAPTER:
            at = 0 if previous == WHOLE_PACK else self._outline.chapter_of(previous) + 1
            manifest.put(node, manifest.root, next(iter(manifest.chapters[at:]), None))
        elif previous.level is Level.ROOM:
            chapter = manifest.chapters[self._outline.chapter_of(previous)]
            manifest.put(node, chapter, manifest.following(self._node_of(previous)))
        else:
            chapter = manifest.chapters[previous.number]
            manifest.put(node, chapter, next(iter(manifest.children_of(chapter)), None))

    def place_room(self, number: int, spot: MapSpot) -> None:
        """A room that is there already takes the place that this one leaves."""
        manifest = self.manifest
        for node, room in zip(manifest.rooms, self._pack.rooms, strict=True):
            if room.spot == spot:
                manifest.place(node, self._pack.rooms[number].spot)
        manifest.place(manifest.rooms[number], spot)

    def _node_of(self, part: Part) -> Node:
        if part.level is Level.PACK:
            return self.manifest.root
        return (self.manifest.rooms if part.level is Level.ROOM else self.manifest.chapters)[part.number]

    def _put_room(self, path: Path, beside: Part, spot: MapSpot | None) -> None:
        manifest = self.manifest
        chapter = self._outline.chapter_of(beside)
        if beside.level is Level.ROOM:
            previous = beside.number
            before = manifest.following(self._node_of(beside))
        else:
            previous = max(self._outline.headings[chapter].rooms.stop - 1, 0)
            before = None
        spot = spot or manifest.free_spot_near(self._pack.rooms[previous].spot)
        self._subject = manifest.add_room(path, spot, manifest.chapters[chapter], before)

    def _copy_file(self, number: int) -> Path:
        original = self._pack.rooms[number].path
        data = read_bytes(original)
        title = TITLE.parse(written(Source(data, original).root, "title") or "") or original.stem
        path = self._fresh_path(original)
        return self._add_file(path, _named(data, path, f"{title[: TITLE.longest - len(' copy')]} copy"))

    def _add_file(self, path: Path, data: bytes) -> Path:
        self.before_manifest.append(AddRoom(path, data, self._bin))
        return path

    def _fresh_path(self, like: Path) -> Path:
        """No room has it or had it, so that none's progress can pass to it."""
        folder = like.parent
        if folder not in self._taken_names:
            self._taken_names[folder] = _names_in(folder) | _names_in(self._bin)
        taken = self._taken_names[folder]
        stem = re.sub(r"-[0-9]+$", "", like.stem)[:_LONGEST_STEM]
        names = (f"{stem}-{number}.xml" for number in count(1 if like.stem == "room" else 2))
        name = next(name for name in names if name.casefold() not in taken)
        taken.add(name.casefold())
        return folder / name

    def _fresh_title(self, words: str, first_number: int) -> str:
        taken = {title_of(chapter).casefold() for chapter in self.manifest.chapters}
        titles = (f"{words} {number}" for number in count(first_number))
        return next(title for title in titles if title.casefold() not in taken)


def _named(data: bytes, path: Path, title: str = "") -> bytes:
    """A puzzle with an id that no room has or had. By default, its title is its file's name."""
    source = Source(data, path)
    title = title or path.stem.replace("-", " ").capitalize()
    source.set_attributes(source.root, {"id": f"{as_id(path.stem)}-{uuid.uuid4().hex[:8]}", "title": title})
    return source.data


def _names_in(folder: Path) -> set[str]:
    """Whatever their case, since some systems do not tell it apart."""
    return set(map(str.casefold, os.listdir(folder))) if folder.is_dir() else set()  # noqa: PTH208
