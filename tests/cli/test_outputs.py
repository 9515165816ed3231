"""No output replaces a file of another kind, or passes for a puzzle."""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from helpers import FIRST_ANSWER, FIRST_LIGHT, ROOT, document, saved

from game.cli import main

PNG = b"\x89PNG\r\n\x1a\n"
REPORT = b"<?xml version='1.0' encoding='utf-8'?>\n<testsuites>"
PRECIOUS = {
    "other.xml": document(FIRST_LIGHT).encode(),
    "wide.xml": document(FIRST_LIGHT).encode("utf-16"),
    "broken.xml": b"<puzzle format=",
    "sly.xml": b"<!-- <testsuite> --><puzzle/>",
    "pack.xml": b'<pack format="1"/>',
    "README.md": b"# My pack",
    "save.json": b'{"version": 1}',
    "photo.png": b"\xff\xd8\xff\xe0 a JPEG",
}

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs links, pipes and /dev")


class Writer:
    """One of the two commands that write an output."""

    def __init__(self, command, puzzle):
        self.start = {"verify": REPORT, "render": PNG}[command]
        self.other_start = {"verify": PNG, "render": REPORT}[command]
        options = {"verify": ["--junit"], "render": ["--size", "320x200", "-o"]}[command]
        self.words = [command, str(puzzle), *options]

    def __call__(self, output):
        return main([*self.words, str(output)])


@pytest.fixture(params=["verify", "render"])
def write(request, tmp_path):
    return Writer(request.param, saved(tmp_path, FIRST_LIGHT + FIRST_ANSWER))


def names_in(folder):
    return sorted(path.name for path in folder.iterdir())


def assert_refused_before_any_work(status, capsys, path):
    printed = capsys.readouterr()
    (line,) = printed.err.splitlines()
    assert (status, printed.out) == (2, "")
    assert line.startswith(f"{path}: ")


@pytest.mark.parametrize("name", PRECIOUS)
def test_a_file_of_another_kind_is_left_alone(name, write, tmp_path, capsys):
    path = tmp_path / name
    path.write_bytes(PRECIOUS[name])
    assert_refused_before_any_work(write(path), capsys, path)
    assert path.read_bytes() == PRECIOUS[name]


def test_a_missing_folder_on_the_way_does_not_hide_the_file_that_is_there(write, tmp_path, capsys):
    notes = tmp_path / "notes.txt"
    notes.write_text("precious")
    path = tmp_path / "missing" / ".." / "notes.txt"
    assert_refused_before_any_work(write(path), capsys, path)
    assert notes.read_text() == "precious"


def test_a_report_and_a_picture_do_not_replace_each_other(write, tmp_path):
    path = tmp_path / "out"
    path.write_bytes(write.other_start)
    assert (write(path), path.read_bytes()) == (2, write.other_start)


def test_forgetting_the_reports_name_costs_no_puzzle(tmp_path):
    paths = [saved(tmp_path, FIRST_LIGHT + FIRST_ANSWER, name) for name in ("a.xml", "b.xml")]
    assert main(["verify", "--junit", *map(str, paths)]) == 2
    assert paths[0].read_bytes() == paths[1].read_bytes()


@posix_only
@pytest.mark.parametrize("link", [os.symlink, os.link])
def test_a_link_does_not_hide_a_puzzle(link, write, tmp_path):
    puzzle = saved(tmp_path, FIRST_LIGHT, "other.xml")
    link(puzzle, tmp_path / "out")
    assert (write(tmp_path / "out"), puzzle.read_text()) == (2, document(FIRST_LIGHT))


@pytest.mark.parametrize("name", ["pack.xml", "PACK.XML", "new/Pack.xml", "pack.xml."])
def test_no_output_becomes_a_manifest(name, write, tmp_path, capsys):
    assert_refused_before_any_work(write(tmp_path / name), capsys, tmp_path / name)
    assert names_in(tmp_path) == ["room.xml"]


@posix_only
def test_a_dangling_link_does_not_make_a_manifest(write, tmp_path):
    (tmp_path / "out").symlink_to("pack.xml")
    assert (write(tmp_path / "out"), (tmp_path / "pack.xml").exists()) == (2, False)


@pytest.mark.parametrize("name", ["x.xml", "X.XML"])
def test_no_picture_becomes_a_puzzle(name, tmp_path):
    assert Writer("render", saved(tmp_path, FIRST_LIGHT))(tmp_path / name) == 2
    assert names_in(tmp_path) == ["room.xml"]


@pytest.mark.parametrize("name", [".", "room.xml/out"])
def test_a_place_that_can_hold_no_file_is_refused(name, write, tmp_path, capsys):
    assert_refused_before_any_work(write(tmp_path / name), capsys, tmp_path / name)


def test_an_empty_file_and_an_older_output_are_replaced(write, tmp_path):
    path = tmp_path / "out"
    for old in (b"", write.start + b"stale"):
        path.write_bytes(old)
        assert write(path) == 0
        assert path.read_bytes().startswith(write.start)
        assert b"stale" not in path.read_bytes()


def test_a_failed_write_keeps_the_older_output(write, tmp_path, monkeypatch):
    def disk_full(_):
        raise OSError(28, "No space left on device")

    path = tmp_path / "out"
    path.write_bytes(write.start)
    monkeypatch.setattr(os, "fsync", disk_full)
    assert (write(path), path.read_bytes()) == (2, write.start)
    assert names_in(tmp_path) == ["out", "room.xml"]


@posix_only
def test_a_link_to_an_output_stays_a_link(write, tmp_path):
    (tmp_path / "latest").symlink_to("out")
    assert write(tmp_path / "latest") == 0
    assert (tmp_path / "out").read_bytes().startswith(write.start)


@posix_only
def test_a_named_pipe_is_written_to(write, tmp_path):
    pipe = tmp_path / "pipe"
    os.mkfifo(pipe)
    with ThreadPoolExecutor() as pool:
        status = pool.submit(write, pipe)
        assert pipe.read_bytes().startswith(write.start)
    assert (status.result(), pipe.is_fifo()) == (0, True)


@posix_only
def test_a_file_that_the_caller_has_open_is_written_in_place(write, tmp_path):
    with (tmp_path / "out").open("w+b") as file:
        assert write(f"/dev/fd/{file.fileno()}") == 0
        file.seek(0)
        assert file.read().startswith(write.start)


@posix_only
def test_the_null_device_is_an_output(write):
    assert write(os.devnull) == 0


@posix_only
def test_standard_output_is_an_output_wherever_it_leads(tmp_path):
    command = [sys.executable, ROOT / "main.py", *Writer("verify", saved(tmp_path, FIRST_LIGHT)).words, "/dev/stdout"]
    piped = subprocess.run(command, capture_output=True).stdout
    assert b"0 passed, 1 failed\n" + REPORT in piped
    log = tmp_path / "log"
    log.write_bytes(b"earlier\n")
    with log.open("ab") as appending:
        subprocess.run(command, stdout=appending)
    assert log.read_bytes() == b"earlier\n" + piped
