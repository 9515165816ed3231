"""A pack with too many rooms to load them all."""

import shutil
from pathlib import Path

import pytest
from saving import Sitting, edit, write_room

from game.cli import main
from game.puzzle.packs.opening import open_pack
from game.saves.finding import loaded_rooms
from game.saves.library.kinship import Kinship
from game.saves.library.parcels import parcel_at
from game.saves.library.shelf import Match, Shelf
from game.saves.progress import Progress
from game.saves.store import Store
from game.wording.sentences import sentence

ROOMS = loaded_rooms.MOST_CHECKED + 1


@pytest.fixture
def pack(tmp_path):
    for number in range(ROOMS):
        write_room(tmp_path / "pack" / f"{number}.xml", 2 + number / 100, f'title="Room {number}"')
    return tmp_path / "pack"


@pytest.fixture
def parsed(monkeypatch):
    """The names of the files, as they are parsed."""
    names = []
    parse = loaded_rooms.parse

    def noting(data, path):
        names.append(path.name)
        return parse(data, path)

    monkeypatch.setattr(loaded_rooms, "parse", noting)
    return names


def test_only_rooms_that_are_played_or_in_doubt_are_loaded(pack, parsed, user_folders):
    store = Store(user_folders)
    progress = Progress(open_pack(pack), store)
    assert (progress.name_of(7), parsed) == ("Room 7", [])
    progress.record_win(7, progress.game(7))
    assert parsed == ["7.xml"]
    edit(pack / "7.xml")
    edit(pack / "9.xml")
    (pack / "7.xml").rename(pack / "last.xml")
    parsed.clear()
    progress = Progress(open_pack(pack), store)
    assert sorted(parsed) == ["9.xml", "last.xml"]
    assert [at for at in range(ROOMS) if progress.is_won(at)] == [ROOMS - 1]


def test_a_room_stays_what_it_was_when_the_pack_was_opened(pack, user_folders):
    progress = Progress(open_pack(pack), Store(user_folders))
    (pack / "8.xml").replace(pack / "7.xml")
    assert progress.puzzles[7].title == "Room 7"


def test_a_broken_room_says_where_and_why(pack, user_folders):
    write_room(pack / "7.xml", 2, 'title="Seven"', more="<miror/>")
    progress = Progress(open_pack(pack), Store(user_folders))
    assert progress.game(7).puzzle.name == progress.name_of(7) == "Seven"
    words = sentence(progress.load_problem(7))
    assert "7.xml, line " in words
    assert "miror" in words


def test_a_check_finds_a_broken_room(pack, capsys):
    write_room(pack / "150.xml", 2, more="<miror/>")
    assert main(["verify", str(pack), "--jobs", "1"]) == 2
    assert "150.xml:" in capsys.readouterr().err


def test_entering_a_room_while_it_is_broken_loses_none_of_its_progress(pack, user_folders):
    Sitting(pack, user_folders).win(2.07).turn(2.07, 70)
    text = (pack / "7.xml").read_text()
    (pack / "7.xml").write_text(text.replace("<mirror", "<miror"))
    sitting = Sitting(pack, user_folders)
    stand_in = sitting.game(7)
    for press in (stand_in.history.undo, stand_in.restart, stand_in.history.redo):
        press()
        stand_in.advance(60)
        sitting.save(7, stand_in)
    assert sitting.store.flush()
    (pack / "7.xml").unlink()
    (pack / "mended.xml").write_text(text)
    sitting = Sitting(pack, user_folders)
    assert (sitting.won_files, sitting.angle(2.07)) == (["mended.xml"], 70)
    assert len(sitting.game(ROOMS - 1).history.undoable) == 2


def test_the_library_knows_a_large_pack_again(pack, user_folders):
    shelf = Shelf(Store(user_folders))

    def zipped():
        return parcel_at(Path(shutil.make_archive(str(pack), "zip", pack.parent, pack.name)))

    first = zipped()
    progress = shelf.open(shelf.put(first, Match(), replacing=False))
    progress.record_win(50, progress.game(50))
    assert shelf.match(first).kinship is Kinship.SAME
    edit(pack / "50.xml")
    second = zipped()
    match = shelf.match(second)
    assert match.kinship is Kinship.CHANGED
    assert shelf.open(shelf.put(second, match, replacing=True)).is_won(50)
