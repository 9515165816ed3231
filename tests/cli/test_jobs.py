"""The checks on several cores, and their findings as data."""

import json
import multiprocessing
import os
from functools import partial

import pytest
from helpers import FIRST_ANSWER, FIRST_LIGHT, saved
from waiting import wait_until

from game.cli import main
from game.cli.checking import cores
from game.cli.checking.cores import Chore, in_order

GOOD = FIRST_LIGHT + FIRST_ANSWER
NEEDLESS = '<tray><mirror id="spare"/></tray>'


@pytest.fixture(autouse=True)
def other_processes_start_at_once(monkeypatch):
    monkeypatch.setattr(cores, "_SECONDS_TO_START", 0)


@pytest.fixture
def pack(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for folder in ("a", "b", "c"):
        (tmp_path / "pack" / folder).mkdir(parents=True)
        saved(tmp_path / "pack" / folder, FIRST_LIGHT + NEEDLESS + FIRST_ANSWER, attributes=f'title="{folder}"')
    saved(tmp_path / "pack", GOOD, "one.xml", 'id="twin"')
    saved(tmp_path / "pack", GOOD, "two.xml", 'id="twin"')
    saved(tmp_path / "pack", "\n\n<mirorr/>", "typo, 100%.xml")
    return "pack"


def wait_for_company(folder):
    """It ends only when another process is doing the same."""
    (folder / str(os.getpid())).touch()
    wait_until(lambda: len(list(folder.iterdir())) >= 2)
    return os.getpid()


def never_ready_elsewhere():
    wait_until(lambda: multiprocessing.parent_process() is None)


def test_work_is_shared_among_processes_and_an_error_comes_in_its_turn(tmp_path):
    chores = [Chore("meeting", partial(wait_for_company, tmp_path)) for _ in range(2)]
    assert len(set(in_order(chores, 2, list))) == 2
    results = in_order([Chore("good", partial(int, "7")), Chore("bad", partial(int, "seven"))], 2, list)
    assert next(results) == 7
    with pytest.raises(ValueError, match="seven"):
        next(results)


def test_no_work_waits_for_a_process_that_is_not_ready():
    chores = [Chore("own", os.getpid) for _ in range(5)]
    assert set(in_order(chores, 2, never_ready_elsewhere)) == {os.getpid()}


def test_other_processes_begin_with_the_last():
    chores = [Chore(name, int) for name in "abc"]
    backlog = cores._Backlog(chores)
    taken = [backlog.take_last(), backlog.take_first(), backlog.take_last(), backlog.take_first()]
    assert taken == [chores[2], chores[0], chores[1], None]


def test_ctrl_c_keeps_what_was_finished_out_of_turn():
    def interrupt():
        raise KeyboardInterrupt

    finished = Chore("later", int)
    finished.result.set_result(7)
    results = in_order([Chore("first", interrupt), Chore("unbegun", int), finished], 1, list)
    assert next(results) == 7
    with pytest.raises(KeyboardInterrupt):
        next(results)


@pytest.mark.parametrize("command", ["verify", "solve --effort 1", "analyze --effort 0.05 --shortcuts ways"])
def test_the_results_do_not_depend_on_the_jobs(command, pack, tmp_path, capsys, monkeypatch):
    def outcome(jobs):
        status = main([*command.split(), pack, "--json", "--junit", "report", "--jobs", jobs])
        entries = [entry | {"seconds": 0} for entry in json.loads(capsys.readouterr().out)["puzzles"]]
        copies = {path.name: path.read_text() for path in tmp_path.glob("ways/*")}
        for path in tmp_path.glob("ways/*"):
            path.unlink()
        return status, entries, copies, (tmp_path / "report").read_text()

    alone = outcome("1")
    assert len(alone[1]) == 6
    assert len(alone[2]) == (3 if "ways" in command else 0)
    # Or this process might be done before the other has started.
    monkeypatch.setattr(cores._Backlog, "take_first", lambda _: None)
    assert outcome("2") == alone


@pytest.mark.parametrize("jobs", ["0", "-1", "two", "1.5", "1000"])
def test_a_senseless_number_of_jobs_is_refused(jobs, capsys):
    with pytest.raises(SystemExit):
        main(["verify", "--jobs", jobs])
    assert "from 1 to 999" in capsys.readouterr().err


def test_findings_are_the_problems_in_parts(pack, capsys):
    main(["verify", pack, "--json", "--jobs", "1"])
    entries = json.loads(capsys.readouterr().out)["puzzles"]
    findings = [finding for entry in entries for finding in entry["findings"]]
    problems = [problem for entry in entries for problem in entry["problems"]]
    assert ["{file}:{line}: {message}".format(**finding) for finding in findings] == problems
    assert [(finding["rule"], finding["line"]) for finding in findings] == [
        ("twin-puzzle-id", 1),
        ("unknown-element", 3),
    ]


def test_github_is_told_each_place_from_the_top_of_the_checkout(pack, tmp_path, capsys, monkeypatch):
    monkeypatch.setenv("GITHUB_WORKSPACE", str(tmp_path))
    monkeypatch.chdir(pack)

    def annotations(is_on_github):
        monkeypatch.setenv("GITHUB_ACTIONS", is_on_github)
        main(["verify", ".", "--json", "--jobs", "1"])
        printed = capsys.readouterr()
        assert json.loads(printed.out)
        return [line.split("::")[1] for line in printed.err.splitlines() if line.startswith("::")]

    assert annotations("") == []
    assert annotations("true") == [
        "error file=pack/two.xml,line=1,title=twin-puzzle-id",
        "error file=pack/typo%2C 100%25.xml,line=3,title=unknown-element",
    ]
