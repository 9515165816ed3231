import os
import unicodedata
from pathlib import Path

import pytest
from helpers import document, refused, saved

from game.puzzle.packs.opening import open_pack
from game.puzzle.packs.pack import PackProblem
from game.puzzle.xml.schema import schema_xml
from game.wording.sentences import sentence


def manifest(folder, rooms):
    (folder / "sub").mkdir(parents=True)
    for name in ("a.xml", "sub/b.xml", "c.xml"):
        saved(folder, "", name)
    (folder / "pack.xml").write_text(f'<pack format="1" title="T"><chapter title="One">{rooms}</chapter></pack>')
    return folder


def test_a_manifest_orders_and_places_rooms_and_forgets_none(tmp_path):
    pack = open_pack(
        manifest(tmp_path, r'<room file="SUB\B.xml" x="-3" y="-2"/><room file="./a.xml" x="0" y="0"/>') / "pack.xml"
    )
    found = [(each.path.name, each.spot, each.chapter.title) for each in pack.rooms]
    assert found == [("b.xml", (-3, -2), "One"), ("a.xml", (0, 0), "One"), ("c.xml", (0, -3), "")]


@pytest.mark.parametrize(
    ("rooms", "message"),
    [
        ('<room file="../outside.xml" x="0" y="0"/>', "only files in its own folder"),
        ('<room file="{outside}" x="0" y="0"/>', "only files in its own folder"),
        ('<room file="aa.xml" x="0" y="0"/>', 'did you mean "a.xml"'),
        ('<room file="a.xml" x="0" y="0"/><room file="c.xml" x="0" y="0"/>', "already on the map"),
        ('<room file="a.xml" x="0.5" y="0"/>', "whole number"),
        ('</chapter><room file="a.xml" x="0" y="0"/><chapter>', "move it into a <chapter>"),
    ],
)
def test_a_bad_manifest_is_refused(tmp_path, rooms, message):
    outside = saved(tmp_path, "", "outside.xml")
    with refused(message):
        open_pack(manifest(tmp_path / "pack", rooms.format(outside=outside)))


def test_a_folder_is_read_in_natural_order(tmp_path):
    for name in ("10.xml", "9.XML", "._9.xml", "notes.txt"):
        saved(tmp_path, "", name)
    assert room_names(open_pack(tmp_path)) == ["9.XML", "10.xml"]


def test_a_link_out_of_the_folder_is_refused(tmp_path):
    (tmp_path / "pack").mkdir()
    try:
        (tmp_path / "pack" / "link.xml").symlink_to(saved(tmp_path, ""))
    except OSError:
        pytest.skip("this user may not make links")
    with refused("out of the folder"):
        open_pack(tmp_path / "pack")


PUZZLE = document("")
REPORT = '<?xml version="1.0"?>\n<testsuites><testsuite/></testsuites>'


def room_names(pack):
    return [each.path.name for each in pack.rooms]


def pack_with(folder, files):
    for name, text in {"a.xml": PUZZLE, **files}.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    return open_pack(folder)


def listing(name):
    return f'<pack format="1"><chapter><room file="{name}" x="0" y="0"/></chapter></pack>'


@pytest.mark.parametrize(
    ("name", "text", "code"),
    [
        *[
            (name, "broken", PackProblem.MISNAMED)
            for name in (
                "b.xlm",
                "b.XM",
                "b.xmll",
                "b.xml2",
                "b.xnl",
                "b,xml",
                "c.xml.txt",
                "sub/c.XML.rtf",
                "pack.xlm",
            )
        ],
        *[(name, PUZZLE, PackProblem.MISNAMED) for name in ("b", "b.txt", "b.puzzle", "b.yml")],
        ("b.txt", '\n<?xml version="1.0"?><!-- a -->\n<Puzzle xmlns="urn:x" title="a & b"><', PackProblem.MISNAMED),
        ("sub/pack.xml", PUZZLE, PackProblem.NAMED_AS_MANIFEST),
        ("logo.xml", '<!DOCTYPE svg SYSTEM "svg.dtd"><svg xmlns="urn:svg"/>', PackProblem.OTHER_KIND),
        ("ide/workspace.xml", '<project version="4"><puzzle/></project>', PackProblem.OTHER_KIND),
        ("feed.xml", "<rss><testsuite/></rss>", PackProblem.OTHER_KIND),
        ("b.xml", '<puzle format="1"/>', PackProblem.OTHER_KIND),
    ],
)
def test_a_pack_opens_without_a_stray_file_and_names_it(tmp_path, name, text, code):
    pack = pack_with(tmp_path, {name: text})
    assert room_names(pack) == ["a.xml"]
    ((path, problem),) = pack.left_out
    assert (path, problem.code) == (tmp_path / name, code)
    assert "the pack" in sentence(problem)


def test_nothing_is_said_of_what_belongs_beside_puzzles(tmp_path):
    copies = ["a.xml~", "a.xml.bak", "a.bak", "a.xml.orig", "#a.xml#", ".a.xml", ".git/a.xml", "README.md"]
    others = ["a.xml.png", "notes.txt", "ci.yml", "index.html", "style.xsl", "LICENSE", "a.ml", "a.mm"]
    files = dict.fromkeys(copies, PUZZLE) | dict.fromkeys(others, "See <puzzle> in the manual.")
    files |= {
        "puzzle.xsd": schema_xml(),
        "logo.svg": "<svg/>",
        "report.xml": REPORT,
        "late.xml": f"<!-- {'-x' * 2000} --><testsuite/>",
        "sub/pack.xml": '<pack format="1"/>',
    }
    pack = pack_with(tmp_path, files)
    assert (room_names(pack), pack.left_out) == (["a.xml"], ())


@pytest.mark.parametrize("text", ["<!-- <testsuite> -->" + PUZZLE, "", "broken", '<puzzle format="1"><oops'])
def test_a_file_is_a_room_unless_its_root_says_otherwise(tmp_path, text):
    assert room_names(pack_with(tmp_path, {"b.xml": text})) == ["a.xml", "b.xml"]


@pytest.mark.parametrize(("name", "text"), [("b.xml", REPORT), ("b.xml", "<svg/>"), ("b.xlm", PUZZLE)])
def test_a_listed_file_is_always_a_room(tmp_path, name, text):
    pack = pack_with(tmp_path, {name: text, "pack.xml": listing(name)})
    assert (room_names(pack), pack.left_out) == ([name, "a.xml"], ())


def test_only_puzzles_count_against_the_limit(tmp_path, monkeypatch):
    monkeypatch.setattr("game.puzzle.packs.scanning.MAX_ROOMS", 2)
    files = {"b.xml": PUZZLE, "pack.xml": listing("b.xml"), "report.xml": REPORT, "logo.xml": "<svg/>"}
    assert room_names(pack_with(tmp_path, files)) == ["b.xml", "a.xml"]
    with refused("more than 2 puzzles"):
        pack_with(tmp_path, {"z.xml": PUZZLE})


def test_a_folder_that_cannot_be_read_is_named(tmp_path, monkeypatch):
    def scandir(path, real=os.scandir):
        if Path(path).name == "locked":
            raise PermissionError(13, "Permission denied", path)
        return real(path)

    monkeypatch.setattr(os, "scandir", scandir)
    ((path, problem),) = pack_with(tmp_path, {"locked/b.xml": PUZZLE}).left_out
    assert (path.name, problem.code) == ("locked", PackProblem.UNREADABLE_FOLDER)


def test_a_folder_of_nothing_but_strays_names_them(tmp_path):
    saved(tmp_path, "", "b.xlm")
    with refused("b.xlm: this looks meant as a puzzle"):
        open_pack(tmp_path)


def test_a_link_that_is_no_puzzle_is_not_followed(tmp_path):
    (tmp_path / "pack").mkdir()
    try:
        (tmp_path / "pack" / "link.txt").symlink_to(saved(tmp_path, ""))
    except OSError:
        pytest.skip("this user may not make links")
    assert pack_with(tmp_path / "pack", {}).left_out == ()
    with refused("out of the folder"):
        pack_with(tmp_path / "pack", {"pack.xml": listing("link.txt")})


@pytest.mark.parametrize(("on_disk", "in_manifest"), [("NFC", "NFD"), ("NFD", "NFC")])
@pytest.mark.parametrize("spelling", ["été/Café.xml", "ÉTÉ/CAFÉ.XML"])
def test_a_name_is_found_however_its_accents_are_stored(tmp_path, on_disk, in_manifest, spelling):
    name = unicodedata.normalize(on_disk, "été/Café.xml")
    pack = pack_with(tmp_path, {name: PUZZLE, "pack.xml": listing(unicodedata.normalize(in_manifest, spelling))})
    assert [each.entry for each in pack.rooms] == [0, None]
    assert pack.rooms[0].path.samefile(tmp_path / name)


def test_a_manifest_may_have_a_namespace(tmp_path):
    text = listing("a.xml").replace("<pack", '<pack xmlns="urn:x" xml:lang="en" title="T"')
    pack = pack_with(tmp_path, {"pack.xml": text})
    assert (pack.title, pack.rooms[0].entry) == ("T", 0)
