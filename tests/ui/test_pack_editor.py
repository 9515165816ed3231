"""The pack's screen, used by mouse."""

import multiprocessing
import os

import pytest
from helpers import FIRST_ANSWER, FIRST_LIGHT, saved

from game.checks.figures import Figures, Unjudged, glance, prune, recall, study
from game.checks.sending import send
from game.cli import main
from game.editing.pack.outline import Level, Part
from game.puzzle.packs.opening import open_pack
from game.puzzle.xml.reader import load
from game.solver.analysis.verdict import Verdict
from game.solver.budget import Budget
from game.ui.editor.editor import Editor
from game.ui.pack_editor.pack_map import PackMap


def press(driver, words):
    buttons = [each for each in driver.screen.widgets() if words in (getattr(each, "text", ""), each.tip)]
    driver.click(buttons[0].rect.center)


def row(driver, level, number):
    return driver.screen.outline_panel.rect_of(Part(level, number))


@pytest.fixture
def folder(edit, tmp_path):
    folder = tmp_path / "mine"
    folder.mkdir()
    for name in "abc":
        saved(folder, FIRST_LIGHT + FIRST_ANSWER, f"{name}.xml", 'tutorial="true"')
    edit.editor_session.open(folder)
    return folder


def test_a_new_pack_is_started_filled_and_found_again_by_mouse(driver, edit):
    edit.editor_session.open(None)
    press(driver, "New pack")
    for words in ("+ Room", "+ Chapter", "+ Room", "Edit room"):
        press(driver, words)
    assert isinstance(driver.screen, Editor)
    way_out = next(each for each in driver.screen.widgets() if getattr(each, "action", None) == driver.screen.leave)
    driver.click(way_out.rect.center)
    assert isinstance(driver.screen, PackMap)
    press(driver, "Remove")
    assert edit.editor_session.editor is None
    press(driver, "Undo")
    press(driver, "Back")
    press(driver, "My pack 1")
    rooms = driver.screen.opened.pack.rooms
    assert [room.chapter.title for room in rooms] == ["Chapter 1", "Chapter 1", "Chapter 2"]


def test_rooms_are_dragged_into_order_and_a_wing_is_given_its_gate(driver, folder):
    driver.drag(row(driver, Level.ROOM, 0).center, row(driver, Level.ROOM, 2).midbottom)
    assert [room.path.stem for room in open_pack(folder).rooms] == ["b", "c", "a"]
    press(driver, "+ Chapter")
    driver.click(row(driver, Level.ROOM, 2).center)
    press(driver, "Later")
    driver.click(row(driver, Level.CHAPTER, 1).center)
    driver.click(driver.screen.form.toggle("look", "dome").rect.center)
    driver.click(driver.screen.form.toggle("wing", "pick").rect.center)
    driver.click(row(driver, Level.ROOM, 1).center)
    wing = open_pack(folder).rooms[2]
    assert (wing.path.stem, wing.chapter.look, wing.chapter.after) == ("a", "dome", "c.xml")


def test_the_button_writes_the_zip_of_the_command_or_names_the_room_that_fails(driver, edit, folder, tmp_path):
    sender = driver.screen.opened.sender
    press(driver, "+ Room")
    press(driver, "Make a zip")
    edit.until(lambda: sender.receipt)
    assert ([each.path.name for each in sender.receipt.findings], list(tmp_path.glob("*.zip"))) == (["room-1.xml"], [])
    press(driver, "Undo")
    press(driver, "Make a zip")
    edit.until(lambda: sender.receipt)
    assert main(["pack", str(folder), "-o", str(tmp_path / "other.zip")]) == 0
    assert (tmp_path / "mine.zip").read_bytes() == (tmp_path / "other.zip").read_bytes()

    screen = driver.screen
    told = []
    edit.editor_session._tell = told.append
    edit.editor_session.open(sender.receipt.path)
    assert driver.screen is screen
    assert "zip" in told[0].partition("mine.zip")[2]


@pytest.mark.parametrize(
    ("title", "name"),
    [("Dawn 1.2", "Dawn 1.2"), ("../a: b?", "a b"), ("...", "Pack"), ("Con", "Pack Con"), ("光" * 80, "光" * 56)],
)
def test_a_zip_is_named_after_its_pack_and_replaces_only_its_own_forerunner(tmp_path, title, name):
    def sent_from(folder, pack_id):
        folder.mkdir(exist_ok=True)
        saved(folder, FIRST_LIGHT + FIRST_ANSWER, "a.xml")
        (folder / "pack.xml").write_bytes(f'<pack format="1" id="{pack_id}" title="{title}"/>'.encode())
        return send(folder, Budget()).path

    first = tmp_path / f"{name}.zip"
    assert [sent_from(tmp_path / "mine", "mine") for _ in range(2)] == [first, first]
    letter = tmp_path / f"{name}-2.zip"
    letter.write_text("Someone's letter")
    assert sent_from(tmp_path / "namesake", "other") == tmp_path / f"{name}-3.zip"
    assert (open_pack(first).id, letter.read_text()) == ("mine", "Someone's letter")


def test_the_figures_follow_a_room_that_another_program_saves(driver, edit, folder):
    survey = driver.screen.opened.survey
    path = folder / "b.xml"
    edit.until(lambda: survey.figures_of(path).difficulty)
    saved(folder, FIRST_LIGHT, "b.xml", 'title="Unsolved"')
    edit.until(lambda: survey.figures_of(path).verdict is Unjudged.UNFINISHED)
    assert survey.name_of(path) == "Unsolved"
    assert survey.figures_of(path).reason.endswith("win it in a test, or keep the solver's.")


def test_figures_are_remembered_by_content_but_not_when_cut_short(tmp_path):
    memory = tmp_path / "memory"
    first, twin = (saved(tmp_path, FIRST_LIGHT + FIRST_ANSWER, name, 'tutorial="true"') for name in ("a.xml", "b.xml"))
    other = saved(tmp_path, FIRST_LIGHT, "c.xml")
    assert glance(memory, first, Budget()) == Figures(difficulty=1.0)
    cancelled = Budget()
    cancelled.cancelled.set()
    study(memory, first, cancelled)
    assert recall(memory, [twin, other], Budget()) == [Figures(difficulty=1.0), None]


def test_a_room_is_unfinished_until_it_has_an_answer_and_fails_if_that_loses(tmp_path):
    bodies = ["", FIRST_LIGHT, FIRST_LIGHT + "<solution/>"]
    verdicts = [glance(tmp_path / "memory", saved(tmp_path, body, "a.xml"), Budget()).verdict for body in bodies]
    assert verdicts == [Unjudged.UNFINISHED, Unjudged.UNFINISHED, Verdict.FAILED]


def test_the_figures_that_have_gone_unused_for_longest_are_pruned(tmp_path, monkeypatch):
    monkeypatch.setattr("game.checks.figures._MOST_NOTES", 2)
    memory = tmp_path / "memory"
    paths = [saved(tmp_path, FIRST_LIGHT, f"{width}.xml", f'width="{width}"') for width in (30, 31, 32)]
    for path in paths:
        glance(memory, path, Budget())
    for note in memory.rglob("*.json"):
        os.utime(note, (0, 0))
    recall(memory, paths[::2], Budget())
    prune(memory, Budget())
    assert [figures is not None for figures in recall(memory, paths, Budget())] == [True, False, True]


def test_a_new_rooms_title_is_typed_over(driver, folder):
    press(driver, "+ Room")
    driver.click(driver.screen.form.field((Part(Level.ROOM, 3), "title")).rect.center)
    driver.type("Dusk")
    driver.key("return")
    assert load(folder / "room-1.xml").title == "Dusk"


def test_one_process_serves_the_map_and_its_rooms(driver, edit, folder):
    survey = driver.screen.opened.survey
    edit.until(lambda: survey.figures_of(folder / "a.xml").difficulty)
    processes = set(multiprocessing.active_children())
    driver.screen.edit_room(0)
    edit.until(lambda: driver.screen.live_analysis.faults)
    assert set(multiprocessing.active_children()) <= processes


def test_a_bad_value_is_refused_in_the_words_of_the_form(driver, folder):
    opened = driver.screen.opened
    opened.set_text(Part(Level.CHAPTER, 0), "hue", "teal")
    assert driver.window.context.notice.startswith('The chapter\'s hue "teal" is not a finite number')


def test_a_check_that_another_program_interrupts_says_so(driver, folder):
    opened = driver.screen.opened
    told = []
    opened.tell = told.append
    press(driver, "Make a zip")
    (folder / "pack.xml").write_text('<pack format="1" title="Theirs"/>')
    for _ in range(4):
        opened.update(1)
    assert (opened.sender.is_working, told) == (False, ["The check was stopped, so no zip was written."])
