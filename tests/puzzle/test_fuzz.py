"""Whatever the bytes, a reader gives a result or a clear error. FUZZ_ROUNDS makes the run longer."""

import os
import random
import re
import shutil
import zipfile
from contextlib import suppress
from pathlib import Path

import pytest
from helpers import DOCS_EXAMPLES, FIRST_LIGHT, room, saved

from game.problems import ProblemError
from game.puzzle.errors import PuzzleError
from game.puzzle.model.moves import Rotate
from game.puzzle.packs.decor import DEFAULT_DECOR
from game.puzzle.packs.opening import open_pack
from game.puzzle.puzzle_codes import code_of_xml
from game.puzzle.solution_codes import decode, encode
from game.puzzle.xml.parsing import attributes_of, parse_document, root_in
from game.puzzle.xml.reader import parse
from game.resources import ASSETS, PUZZLES
from game.rules.game import Game
from game.rules.replay import play_steps
from game.saves.finding import roll_call
from game.saves.library import parcels
from game.saves.library.parcels import parcel_at, parcel_in
from game.saves.library.shelf import Match, Shelf
from game.saves.progress import Progress
from game.saves.store import Store
from game.view import frame
from game.view.building.look_files import read_tables
from game.view.building.looks import look_from
from game.view.pictures import miniature
from game.view.theme import STANDARD_THEME
from game.wording.sentences import explain, sentence

ROUNDS = int(os.environ.get("FUZZ_ROUNDS", "150"))
VALUES = [
    "",
    "0",
    "-1",
    "0.001",
    "1e5",
    "-1e5",
    "360",
    "nan",
    "1,5",
    "0,0 0,0",
    "0,0 1,0 1e5,1e-3",
    "3@1e5",
    "any",
    "45°",
    "red+blue",
    "true",
    "m",
    "é",
    "move resize",
]


PATTERNS = {"value": r'(?<==")[^"]*', "name": r"(?<=<)[a-z-]+|[a-z-]+(?==)", "tag": r"<[^>]*>", "char": r"(?s)."}


def mutated(rng, text):
    for _ in range(rng.randint(1, 3)):
        kind = rng.choice(["value"] * 5 + list(PATTERNS))
        found = list(re.finditer(PATTERNS[kind], text))
        if found:
            old = rng.choice(found)
            odds_of_a_value = 0.7 if kind == "value" else 0.2
            new = rng.choice(VALUES) if rng.random() < odds_of_a_value else rng.choice(found)[0]
            text = text[: old.start()] + new + text[old.end() :]
    return text


def garbled(rng, data, start=0):
    changed = bytearray(data)
    for _ in range(rng.randint(1, 3)):
        changed[rng.randrange(start, len(data))] = rng.choice([0, 1, 255, rng.randrange(256)])
    return bytes(changed)


def test_puzzles():
    rng = random.Random(0)
    loaded = 0
    seeds = [*DOCS_EXAMPLES, *(path.read_text(encoding="utf-8") for path in sorted(PUZZLES.glob("*/*.xml")))]
    for _ in range(4 * ROUNDS):
        text = mutated(rng, rng.choice(seeds))
        try:
            game = Game(parse(text.encode(), Path("room.xml")))
            game.advance(5)
            miniature(game, (320, 180), DEFAULT_DECOR, STANDARD_THEME)
            loaded += 1
        except PuzzleError as error:
            assert all(re.fullmatch(r"room\.xml:\d+: \S.*", line) for line in explain(error))
        except Exception:
            pytest.fail(text)
    assert ROUNDS / 4 < loaded < 4 * ROUNDS


def test_manifests(tmp_path):
    rng = random.Random(0)
    opened = 0
    saved(tmp_path, "")
    for _ in range(ROUNDS):
        text = mutated(
            rng,
            '<pack format="1" id="p"><chapter title="a" hue="9"><room file="room.xml" x="1" y="2"/></chapter></pack>',
        )
        (tmp_path / "pack.xml").write_text(text, encoding="utf-8")
        with suppress(PuzzleError):
            assert [each.path.name for each in open_pack(tmp_path).rooms] == ["room.xml"]
            opened += 1
    assert 0 < opened < ROUNDS


def test_codes():
    rng = random.Random(0)
    puzzle = room(FIRST_LIGHT)
    played = 0
    head = encode(puzzle, [])
    for _ in range(10 * ROUNDS):
        with suppress(ValueError):
            steps = decode(
                puzzle,
                head
                + "".join(rng.choices(["/r1:", "/m1:", "/w", "/t", "4", "5", ":", "-", "e", "."], k=rng.randint(1, 6))),
            )
            played += bool(steps) and not play_steps(Game(puzzle), steps)
    assert played > 0


def test_saves(tmp_path, user_folders):
    rng = random.Random(0)
    store = Store(user_folders)
    progress = Progress(open_pack(saved(tmp_path, FIRST_LIGHT)), store)
    game = progress.game(0)
    game.play(Rotate("m", 33))
    progress.save(0, game)
    progress.record_win(0, game)
    progress.enter(0)
    store.flush()
    files = {path: path.read_bytes() for path in user_folders.rglob("*") if path.is_file()}
    for _ in range(ROUNDS):
        for path, data in files.items():
            at = rng.randrange(len(data))
            path.write_bytes(
                data[:at] + rng.choice([b"", b"7", b"\xff", b"[" * 5000, b"null"]) + data[at + rng.choice([0, 1, 9]) :]
            )
        assert Progress(progress.pack, Store(user_folders)).game(0).board.poses[1].angle in (20, 33)


def test_puzzle_codes_whose_checksums_are_right():
    rng = random.Random(0)
    taken = 0
    for _ in range(ROUNDS):
        xml = mutated(rng, rng.choice(DOCS_EXAMPLES)).encode(rng.choice(["utf-8"] * 4 + ["utf-16", "cp1252"]))
        code = code_of_xml(garbled(rng, xml) if rng.random() < 0.2 else xml)
        try:
            taken += len(parcel_in(code).label.fingerprints)
        except PuzzleError as error:
            assert explain(error)
    assert 0 < taken < ROUNDS


def test_a_glance_at_a_file_agrees_with_parsing_it():
    rng = random.Random(0)
    starts = ["", "\ufeff", '<?xml version="1.0" encoding="UTF-8"?>\n', "<!-- <pack> - -->", "<?a b?>", "<!DOCTYPE a>"]
    compared = 0
    for _ in range(4 * ROUNDS):
        data = mutated(rng, rng.choice(starts) + '<puzzle id="a&amp;é" title=\'x>"y\'\n><a/></puzzle>').encode()
        glanced = root_in(data)
        with suppress(PuzzleError):
            root = parse_document(data, Path("room.xml"))
            assert (glanced.tag, attributes_of(glanced)) == (root.tag, attributes_of(root)), data
            compared += 1
    assert compared > ROUNDS


ZIP_NAMES = [
    "",
    ".",
    "..",
    "/",
    "\\",
    "a/",
    "x.zip/",
    "pack.xml",
    "PACK.XML",
    ".xml",
    "é",
    "e\u0301",
    " ",
    "\n",
    "a" * 300,
]


@pytest.mark.parametrize("counts_as_large", [False, True])
def test_zips_whose_checksums_are_right(tmp_path, monkeypatch, counts_as_large):
    if counts_as_large:
        monkeypatch.setattr(parcels, "MOST_CHECKED", 1)
        monkeypatch.setattr(parcels, "_CHECKED_OF_MANY", 1)
        monkeypatch.setattr(roll_call, "MOST_CHECKED", 1)
    rng = random.Random(counts_as_large)
    manifest = '<pack format="1" id="p"><chapter title="a"><room file="a/one.xml" x="1" y="2"/></chapter></pack>'
    files = {"pack.xml": manifest, "a/one.xml": DOCS_EXAMPLES[0], "two.xml": DOCS_EXAMPLES[1], "README": "Hello"}
    opened = 0
    for number in range(ROUNDS):
        path = tmp_path / f"{number}.zip"
        with zipfile.ZipFile(path, "w") as archive:
            for name, text in rng.sample(sorted(files.items()), rng.randint(1, len(files))):
                at = rng.randrange(len(name) + 1)
                odd_name = name[:at] + rng.choice(ZIP_NAMES) + name[at + rng.choice([0, 0, 3]) :]
                entry = zipfile.ZipInfo(odd_name if rng.random() < 0.3 else name)
                entry.external_attr = rng.getrandbits(32) if rng.random() < 0.1 else 0
                archive.writestr(entry, mutated(rng, text) if rng.random() < 0.2 else text, zipfile.ZIP_DEFLATED)
        if rng.random() < 0.3:  # the list of entries, which has no checksum
            path.write_bytes(garbled(rng, path.read_bytes(), start=archive.start_dir))
        try:
            parcel = parcel_at(path)
        except PuzzleError as error:
            assert explain(error)
            continue
        # What has been let in must open from the library's own copy, with all of its rooms.
        copy = tmp_path / f"{number}-copy.zip"
        copy.write_bytes(parcel.zipped)
        assert parcel_at(copy).label.fingerprints == parcel.label.fingerprints, archive.namelist()
        assert_opens_in_a_library(parcel, tmp_path / "home")
        opened += 1
    assert ROUNDS / 10 < opened < ROUNDS


def assert_opens_in_a_library(parcel, home):
    """As it is put there, and again later. Each room loads, or says why not."""
    shelf = Shelf(Store(home))
    card = shelf.put(parcel, Match(), replacing=False)
    first, again = shelf.open(card), shelf.open(card)
    assert (first.pack.rooms, first.room_keys) == (again.pack.rooms, again.room_keys)
    assert len(first.puzzles) == len(parcel.label.fingerprints)
    for at in range(len(first.puzzles)):
        problem = first.load_problem(at)
        assert sentence(problem) if problem else first.game(at).puzzle is first.puzzles[at]
    shutil.rmtree(home)


LOOK_VALUES = [
    "0",
    "-1",
    "1",
    "0.001",
    "1.3",
    "1e4",
    "1e300",
    "nan",
    "inf",
    "true",
    '""',
    '"#fff"',
    '"stars"',
    "[]",
    "{}",
]
LOOK_VALUES += ['"herringbone"', '["#", ".."]', '"M0 0L1e99 1Z"', "'\"/><x'"]


def test_looks(monkeypatch):
    rng = random.Random(0)
    seeds = [path.read_text(encoding="utf-8") for path in sorted((ASSETS / "looks").iterdir())]
    game = Game(room('<wall x="3" y="9" width="2" height="9"/><pit x="28" y="4" width="4" height="4"/>'))
    drawn = 0
    for _ in range(ROUNDS):
        text = rng.choice(seeds)
        for _ in range(rng.randint(1, 3)):
            pattern = rng.choice([r'(?<== )("[^"]*"|[-0-9.]+)'] * 5 + [r"[a-z]+(?= =)", r"(?m)^.*$"])
            found = list(re.finditer(pattern, text))
            old = rng.choice(found)
            new = rng.choice(LOOK_VALUES) if rng.random() < 0.5 else rng.choice(found)[0]
            text = text[: old.start()] + new + text[old.end() :]
        try:
            look = look_from(read_tables(text), hue=100)
        except ProblemError as error:
            assert sentence(error.problem)
            continue
        monkeypatch.setattr(frame, "look_of", lambda _, look=look: look)
        size = (480, 270) if drawn % 8 == 0 else (96, 54)  # fine work is left out of the smaller
        miniature(game, size, DEFAULT_DECOR, STANDARD_THEME)
        drawn += 1
    assert ROUNDS / 20 < drawn < ROUNDS
