"""Packs as zip files: written by `pack`, by other programs, and by people who mean harm."""

import json
import random
import stat
import zipfile

import pytest
from helpers import FIRST_ANSWER, FIRST_LIGHT, document, saved

from game.cli import main
from game.puzzle.errors import PuzzleError
from game.puzzle.packs.opening import open_pack
from game.puzzle.xml.reader import load
from game.saves.progress import Progress
from game.saves.store import Store

GOOD = document(FIRST_LIGHT + FIRST_ANSWER, 'tutorial="true"')
MANIFEST = """<pack format="1" id="dawn" title="Dawn"><chapter look="dome">
<room file="hard/café.xml" x="0" y="0"/><room file="one.xml" x="1" y="0"/></chapter></pack>"""
CLEAN = {"pack.xml": MANIFEST, "hard/café.xml": GOOD, "one.xml": GOOD}


class Unflagged(zipfile.ZipInfo):
    """An entry that does not say how its name is encoded."""

    def _encodeFilenameFlags(self):
        return self.filename.encode("latin-1"), self.flag_bits


def zipped(path, files, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(path, "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content, method)
    return path


def outline(path):
    pack = open_pack(path)
    return pack.title, pack.left_out, [(room.spot, room.chapter.look, load(room.path).pieces) for room in pack.rooms]


@pytest.fixture
def folder(tmp_path):
    folder = tmp_path / "dawn"
    (folder / "hard").mkdir(parents=True)
    for name, content in CLEAN.items():
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder


def test_pack_sends_only_the_pack_and_always_the_same_bytes(folder, tmp_path):
    for name in ("README.md", "diary.txt", ".env", "one.xml.bak"):
        (folder / name).write_text("words")
    output = folder / "dawn.zip"
    assert main(["pack", str(folder), "-o", str(output)]) == 0
    first = output.read_bytes()
    assert zipfile.ZipFile(output).namelist() == [*CLEAN, "README.md"]
    assert outline(output) == outline(folder)
    (folder / "one.xml").touch()
    assert main(["pack", str(folder), "-o", str(output)]) == 0
    assert output.read_bytes() == first


def test_pack_writes_nothing_for_a_failing_pack_and_replaces_no_other_file(folder, tmp_path):
    photos = zipped(tmp_path / "photos.zip", {"a.jpg": "a"})
    for refused in (photos, tmp_path / "dawn.xml"):
        assert main(["pack", str(folder), "-o", str(refused)]) == 2
    assert zipfile.ZipFile(photos).namelist() == ["a.jpg"]
    saved(folder, FIRST_LIGHT, "unsolved.xml")
    assert main(["pack", str(folder), "-o", str(tmp_path / "dawn.zip")]) == 1
    assert sorted(path.name for path in tmp_path.iterdir()) == ["dawn", "photos.zip"]


@pytest.mark.parametrize("command", ["verify", "solve", "analyze --effort 0.05", "bench"])
def test_a_check_reads_it_in_place(command, tmp_path, capsys):
    path = zipped(tmp_path / "dawn.ZIP", CLEAN)
    assert main([*command.split(), str(path), "--json"]) == 0
    assert [entry["id"] for entry in json.loads(capsys.readouterr().out)["puzzles"]] == ["café", "one"]
    assert list(tmp_path.iterdir()) == [path]


def test_a_room_in_it_can_be_shown_but_not_changed(tmp_path, capsys):
    path = zipped(tmp_path / "dawn.zip", CLEAN)
    assert main(["trace", str(path / "one.xml"), "--solved"]) == 0
    assert main(["render", str(path), "-o", str(tmp_path / "sheet.png")]) == 0
    for command in (["solve", str(path), "--write"], ["edit", str(path)], ["edit", str(path / "one.xml")]):
        assert main(command) == 2
        assert "unpack it" in capsys.readouterr().err


def test_progress_follows_a_pack_from_its_folder_into_its_zip(folder, tmp_path):
    store = Store(tmp_path / "saves")
    Progress(open_pack(folder), store).enter(1)
    assert Progress(open_pack(zipped(tmp_path / "dawn.zip", CLEAN)), store).current == 1


def as_macos_writes(name):
    return Unflagged(f"Dawn/{name}".replace("é", "e\u0301").encode().decode("latin-1"))


def as_windows_writes(name):
    return Unflagged(f"Dawn/Dawn/{name}".replace("/", "\\").encode("cp437").decode("latin-1"))


@pytest.mark.parametrize("entry_for", [as_macos_writes, as_windows_writes])
def test_a_zip_from_another_system_reads_like_a_clean_one(entry_for, folder, tmp_path):
    strays = {"Dawn/": "", "__MACOSX/Dawn/._one.xml": "\0\5", "Dawn/.DS_Store": "\0", "Thumbs.db": "\0"}
    files = {entry_for(name): content for name, content in (CLEAN | {"desktop.ini": "[x]"}).items()}
    assert outline(zipped(tmp_path / "sent.zip", files | strays)) == outline(folder)


def link_entry():
    entry = zipfile.ZipInfo("link.xml")
    entry.external_attr = (stat.S_IFLNK | 0o777) << 16
    return entry


@pytest.mark.parametrize(
    ("extra", "words"),
    [
        (lambda: {"../out.xml": GOOD}, "leads out"),
        (lambda: {"a\\..\\..\\out.xml": GOOD}, "leads out"),
        (lambda: {"/out.xml": GOOD}, "leads out"),
        (lambda: {"C:out.xml": GOOD}, "leads out"),
        (lambda: {link_entry(): "one.xml"}, "is a link"),
        (lambda: {"ONE.xml": GOOD}, "two files"),
        (lambda: {"blank.xml": b" " * 2**26}, "would unpack to 64 MiB"),
        (lambda: {f"{number}/": "" for number in range(25_001)}, "more than 25,000"),
        (lambda: {"two.xlm": GOOD}, "left out of the pack"),
    ],
)
def test_what_does_not_belong_is_refused_by_name(extra, words, tmp_path, capsys):
    assert main(["verify", str(zipped(tmp_path / "bad.zip", CLEAN | extra()))]) == 2
    assert words in capsys.readouterr().err


def test_other_methods_of_compression_are_refused(tmp_path, capsys):
    assert main(["verify", str(zipped(tmp_path / "bad.zip", CLEAN, zipfile.ZIP_BZIP2))]) == 2
    assert "deflate" in capsys.readouterr().err


def test_a_damaged_zip_is_read_rightly_or_refused(tmp_path):
    whole = zipped(tmp_path / "whole.zip", CLEAN)
    (room, _) = open_pack(whole).rooms
    rng = random.Random(1)
    refusals = 0
    for number in range(600):
        data = bytearray(whole.read_bytes())
        for _ in range(rng.randint(1, 3)):
            data[rng.randrange(len(data))] = rng.choice([0, 255, rng.randrange(256)])
        path = tmp_path / f"{number}.zip"
        path.write_bytes(data if number % 10 else data[: rng.randrange(len(data))])
        try:
            assert all(pieces == load(room.path).pieces for _, _, pieces in outline(path)[2])
        except PuzzleError:
            refusals += 1
    assert 200 < refusals < 600
