"""Managing a pack: nothing is lost, and everything can be undone."""

import random
from contextlib import suppress
from dataclasses import replace

import pytest
from helpers import FIRST_ANSWER, FIRST_LIGHT, saved

from game.editing.pack.edited_pack import REFUSALS, EditedPack
from game.editing.pack.outline import WHOLE_PACK, Level, Part
from game.problems import ProblemError
from game.puzzle.errors import PuzzleError
from game.puzzle.packs.opening import open_pack
from game.puzzle.xml.reader import load
from game.saves.progress import Progress
from game.saves.store import Store

MANIFEST = """<?xml version="1.0"?>\r
<!-- mine -->\r
<Pack format='1' id="p" Title = 'Mine'>\r
\t<chapter title="Dawn"> <!-- easy -->\r
\t\t<room file="a.xml" at="0,0"/>\r
\t\t<ROOM file="./B.xml" x="1" y="0"/>\r
\t</chapter>\r
\t<chapter title="Noon"><room file="c.xml" x="2" y="0"/></chapter>\r
\t<chapter title="Attic" after="noon"><room file="d.xml" x="0" y="1"/></chapter>\r
\t<chapter title="Cellar" after="b.XML"><room file="e.xml" x="0" y="-1"/></chapter>\r
</Pack>"""
TEXTS = ["", "Dawn", "noon", "<&\"'>", "é", "a.xml", "x" * 300, "\x01", "dome", "true", "40"]
ATTRIBUTES = {
    Level.PACK: ["title", "author", "version", "description", "look"],
    Level.CHAPTER: ["title", "title", "look", "hue", "bonus", "after", "opening"],
    Level.ROOM: ["title"],
}


def room(number):
    return Part(Level.ROOM, number)


def chapter(number):
    return Part(Level.CHAPTER, number)


def files_in(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def gates_of(pack):
    """The files that each wing waits for, by its title."""
    return {each.chapter.title: [pack.rooms[at].path.stem for at in each.gate] for each in pack.rooms if each.gate}


def meaning_of(edited):
    pack = edited.pack
    rooms = [each._replace(chapter=replace(each.chapter, line=0)) for each in pack.rooms]
    headings = [each._replace(chapter=replace(each.chapter, line=0)) for each in edited.outline.headings]
    return replace(pack, rooms=(), line=0), rooms, pack.chapters, headings


def assert_is_as_on_disk(edited):
    assert meaning_of(edited) == meaning_of(EditedPack(edited.folder))


@pytest.fixture
def folder(tmp_path):
    folder = tmp_path / "pack"
    (folder / "more").mkdir(parents=True)
    for number, name in enumerate(["a", "b", "c", "d", "e", "more/f"]):
        saved(folder, FIRST_LIGHT + FIRST_ANSWER, f"{name}.xml", f"width='{30 + number}'")
    (folder / "pack.xml").write_bytes(MANIFEST.encode())
    return folder


def some_command(rng, parts):
    part = rng.choice(parts[1:])
    other = rng.choice(parts)
    spot = rng.randrange(-2, 3), rng.randrange(-2, 3)
    name = rng.choice(ATTRIBUTES[other.level])
    text = rng.choice(TEXTS)
    commands = [
        lambda command: command.add_room(other),
        lambda command: command.add_chapter(other),
        lambda command: command.duplicate(part),
        lambda command: command.remove(part),
        lambda command: command.move_after(part, other),
        lambda command: command.move_after(part, other),
        lambda command: command.set_text(other, name, text),
        lambda command: command.set_text(other, name, text),
        lambda command: command.place_room(0, spot),
        lambda command: command.open_after(chapter(0), part),
    ]
    return rng.choice(commands)


@pytest.mark.parametrize("seed", range(5))
def test_any_commands_leave_a_sound_pack_and_undoing_them_all_gives_the_first_bytes(folder, seed):
    rng = random.Random(seed)
    if seed % 4 == 0:
        (folder / "pack.xml").unlink()
    first = files_in(folder)
    edited = EditedPack(folder)
    for _ in range(45):
        before = files_in(folder)
        if rng.random() < 0.25:
            rng.choice([edited.history.undo, edited.history.undo, edited.history.redo, edited.reload])()
            assert_is_as_on_disk(edited)
            continue
        try:
            edited.change(some_command(rng, edited.outline.parts))
        except (ProblemError, PuzzleError):
            assert files_in(folder) == before
        assert_is_as_on_disk(edited)
        ids = [load(each.path).id for each in edited.pack.rooms]
        assert len(set(ids)) == len(ids)
        # Each of the first rooms has a width of its own.
        assert {load(path).width for path in folder.rglob("?.xml")} == set(range(30, 36))
    while edited.history.can_redo:
        edited.history.redo()
    last = files_in(folder)
    while edited.history.can_undo:
        edited.history.undo()
        assert_is_as_on_disk(edited)
    assert files_in(folder) == first != last
    while edited.history.can_redo:
        edited.history.redo()
    assert files_in(folder) == last


def test_an_edit_and_its_undoing_read_no_other_room_and_not_the_whole_manifest(folder, monkeypatch):
    edited = EditedPack(folder)
    edited.change(lambda command: command.place_room(0, (9, 9)))
    for name in ("open_pack", "parse_manifest"):
        monkeypatch.delattr(f"game.editing.pack.edited_pack.{name}")
    edited.change(lambda command: command.add_room(room(0)))
    edited.change(lambda command: command.remove(chapter(1)))
    edited.history.undo()
    monkeypatch.undo()
    assert len(edited.pack.rooms) == 7
    assert_is_as_on_disk(edited)


def test_a_pack_cannot_grow_past_what_the_game_opens(folder, monkeypatch):
    monkeypatch.setattr("game.editing.pack.manifest.MAX_ROOMS", 6)
    edited = EditedPack(folder)
    first = files_in(folder)
    with pytest.raises(PuzzleError):
        edited.change(lambda command: command.add_room(room(0)))
    assert files_in(folder) == first


def test_a_puzzle_that_is_put_into_the_folder_joins_the_pack_and_undo_goes_on_working(folder):
    edited = EditedPack(folder)
    edited.change(lambda command: command.remove(room(0)))
    assert (edited.may_have_changed, edited.reload()) == (False, False)
    saved(folder, FIRST_LIGHT, "z.xml")
    assert edited.reload()
    edited.history.undo()
    assert [each.path.stem for each in edited.pack.rooms] == list("abcdefz")


def test_only_the_text_concerned_changes(folder):
    (folder / "more" / "f.xml").unlink()
    edited = EditedPack(folder)
    edited.change(lambda command: command.set_text(WHOLE_PACK, "title", "Ours"))
    edited.change(lambda command: command.set_text(chapter(1), "title", "Dusk"))
    expected = MANIFEST.replace("Mine", "Ours").replace("Noon", "Dusk").replace("noon", "Dusk")
    assert (folder / "pack.xml").read_bytes() == expected.encode()


@pytest.mark.parametrize(
    ("do", "attic", "cellar"),
    [
        (lambda command: command.set_text(chapter(1), "title", "Dusk"), ["c"], ["b"]),
        (lambda command: command.set_text(room(1), "title", "Noon"), ["c"], ["b"]),
        (lambda command: command.duplicate(chapter(1)), ["c"], ["b"]),
        (lambda command: command.move_after(room(1), room(2)), ["c", "b"], ["b"]),
        (lambda command: command.remove(room(1)), ["c"], ["a"]),
        (lambda command: command.remove(room(2)), ["a", "b"], ["b"]),
        (lambda command: command.remove(chapter(1)), ["a", "b"], ["b"]),
        (lambda command: command.remove(chapter(0)), ["c"], None),
        (lambda command: command.open_after(chapter(3), chapter(2)), ["c"], ["d"]),
    ],
)
def test_a_wing_keeps_its_gate_or_waits_for_what_came_before_it(folder, do, attic, cellar):
    EditedPack(folder).change(do)
    pack = open_pack(folder)
    gates = gates_of(pack)
    assert (gates["Attic"], gates.get("Cellar")) == (attic, cellar)
    assert {"d", "e"}.isdisjoint(pack.rooms[at].path.stem for at in pack.required)


@pytest.mark.parametrize(
    "do",
    [
        lambda command: command.set_text(chapter(1), "title", ""),
        lambda command: command.set_text(chapter(0), "title", "NOON"),
        lambda command: command.move_after(room(1), chapter(3)),
    ],
)
def test_a_change_that_would_lose_a_wings_gate_is_refused(folder, do):
    first = files_in(folder)
    with pytest.raises(REFUSALS):
        EditedPack(folder).change(do)
    assert files_in(folder) == first


def test_work_done_in_a_room_survives_undoing_its_making_and_its_title(folder):
    edited = EditedPack(folder)
    added = edited.change(lambda command: command.add_room(room(0))).subject
    path = edited.pack.rooms[added.number].path
    edited.change(lambda command: command.set_text(added, "title", "Work"))
    path.write_text(path.read_text().replace("</puzzle>", f"{FIRST_LIGHT}</puzzle>"))
    edited.history.undo()
    assert (load(path).title, len(load(path).pieces)) == ("Room 1", 3)
    edited.history.undo()
    assert (path.exists(), len(load(folder / ".removed" / path.name).pieces)) == (False, 3)
    edited.history.redo()
    assert len(load(path).pieces) == 3


def test_no_file_of_another_program_is_overwritten(folder):
    edited = EditedPack(folder)
    edited.change(lambda command: command.remove(room(0)))
    saved(folder, FIRST_LIGHT, "a.xml")
    theirs = files_in(folder)
    with pytest.raises(FileExistsError):
        edited.history.undo()
    theirs[folder / "pack.xml"] = MANIFEST.encode()
    (folder / "pack.xml").write_bytes(MANIFEST.encode())
    with suppress(ProblemError):
        edited.change(lambda command: command.add_room(WHOLE_PACK))
    assert files_in(folder) == theirs


def test_progress_follows_a_room_that_is_copied_renamed_and_moved(folder, tmp_path):
    store = Store(tmp_path / "home")
    progress = Progress(open_pack(folder), store)
    progress.record_win(0, progress.game(0))
    store.flush()
    edited = EditedPack(folder)
    edited.change(lambda command: command.duplicate(room(0)))
    edited.change(lambda command: command.set_text(room(0), "title", "Renamed"))
    edited.change(lambda command: command.move_after(room(0), chapter(1)))
    progress = Progress(open_pack(folder), store)
    assert [puzzle.name for at, puzzle in enumerate(progress.puzzles) if progress.is_won(at)] == ["Renamed"]


def test_moving_a_room_keeps_the_chapters_of_a_pack_and_gives_it_an_id(folder):
    (folder / "pack.xml").unlink()
    before = open_pack(folder)
    EditedPack(folder).change(lambda command: command.place_room(1, (9, 9)))
    after = open_pack(folder)
    assert [(each.path, each.chapter) for each in after.rooms] == [(each.path, each.chapter) for each in before.rooms]
    assert ([each.spot for each in after.rooms[:3]], bool(after.id)) == ([(0, 0), (9, 9), (2, 0)], True)
