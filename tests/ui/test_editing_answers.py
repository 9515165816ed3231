"""The editor at a room's answer, its shortcuts and its other ways."""

import random

import pytest
from editor_driver import TYPED
from fingers import Hand
from helpers import CASES, document

from game.editing.answers.showing import View
from game.editing.review import count_ways, find_answer, offer_remedies
from game.puzzle.pieces.walls import Wall
from game.puzzle.puzzle_codes import code_of
from game.puzzle.xml.reader import load
from game.rules.game import Game
from game.rules.replay import play_steps
from game.rules.time.simulator import Simulator
from game.rules.verification import verify
from game.solver.budget import Budget
from game.solver.proof.prover import Prover
from game.ui.editor.answers.proposals import carry_out

LOOM = CASES / "analysis" / "loom-fewer.xml"
STAGED = CASES / "former" / "23-burning-bridges.xml"


def remark(edit, words):
    def found():
        return [each for each in edit.editor.remarks.panel.children if words in getattr(each, "text", "")]

    edit.until(found)
    edit.editor.remarks.panel.reveal(found()[0])
    return found()[0]


def pose_shown(edit, name):
    canvas = edit.editor.canvas
    return edit.shown.board.poses[canvas.preview.index_of(canvas.contents.label_named(name))]


def test_the_panel_names_each_next_step_to_a_kept_answer(driver, edit):
    editor = edit(document('<laser x="2" y="4"/><mirror x="16" y="4" angle="20"/><target x="16" y="14"/>'))
    remark(edit, "nothing to handle")
    driver.click(edit.at(16, 4))
    driver.click(editor.inspector.form.toggle((0, "allow"), "rotate").rect.center)
    remark(edit, "not kept yet")
    edit.button("Keep this answer")
    remark(edit, "The kept answer wins")
    assert not any("not kept" in each.text for each in editor.remarks.panel.children)


def test_a_test_has_a_button_that_leads_back_to_the_editor(driver, edit):
    editor = edit()
    edit.button("Test")
    way_out = next(each for each in driver.screen.widgets() if each.tip.startswith("Back to the editor"))
    driver.click(way_out.rect.center)
    assert driver.screen is editor


def test_a_wall_cuts_the_answers_light_at_once(driver, edit):
    editor = edit()
    edit.button("Answer")
    assert edit.shown.satisfied
    editor.tools.place(Wall, edit.at(16, 9))
    assert (pose_shown(edit, "m").angle, edit.shown.satisfied) == (45, False)
    driver.drag(edit.at(16, 9), edit.at(22, 7))
    assert edit.shown.satisfied
    edit.button("Start")
    assert (pose_shown(edit, "m").angle, edit.shown.satisfied) == (20, False)


def test_turning_a_piece_at_the_answer_rewrites_only_its_step(driver, edit):
    edit()
    edit.button("Answer")
    driver.click(edit.at(16, 4))
    driver.key("q")
    angle = pose_shown(edit, "m").angle
    assert angle != 45
    assert edit.text == TYPED.replace('angle="45"', f'angle="{angle:g}"')
    edit.editor.draft.undo()
    assert (edit.text, pose_shown(edit, "m").angle) == (TYPED, 45)


def test_a_spare_goes_to_the_tray_and_back_in_the_stored_solution(driver, edit):
    editor = edit(LOOM.read_text())
    edit.button("Answer")
    driver.click(edit.at(30.5, 16))
    edit.button("Tray")
    assert (pose_shown(edit, "m6").placed, bool(verify(edit.saved))) == (False, True)
    driver.drag(editor.canvas.tray.slots[0].center, edit.at(30.5, 16))
    assert (edit.shown.satisfied, verify(edit.saved)) == (True, [])


def test_a_shortcut_is_tried_out_without_changing_the_file(driver, edit):
    editor = edit(LOOM.read_text())
    editor.canvas.show(View.SHORTCUT, load(LOOM.with_suffix(".shortcut.xml")).solution)
    assert edit.shown.satisfied
    driver.drag(edit.at(14.5, 16), edit.at(12.5, 15))
    assert (round(pose_shown(edit, "m4").y), edit.shown.satisfied, edit.text) == (15, False, LOOM.read_text())


def test_a_click_on_a_mark_stops_the_shortcut_and_spares_the_answer(driver, edit):
    editor = edit(LOOM.read_text())
    editor.canvas.show(View.SHORTCUT, load(LOOM.with_suffix(".shortcut.xml")).solution)
    remark(edit, "Build the best wall")
    edit.button("Build a wall here")
    assert (edit.shown.satisfied, verify(edit.saved)) == (False, [])


@pytest.mark.parametrize("path", [LOOM, STAGED, CASES / "former" / "30-lean-on-me.xml"], ids=lambda path: path.stem)
def test_random_edits_at_the_answer_leave_no_trace_on_the_start(driver, edit, path):
    editor = edit(path.read_text())
    edit.button("Answer")
    edit.until(lambda: editor.views.rehearsal)
    rng = random.Random(1)
    for _ in range(25):
        editor.canvas.go_to(rng.randrange(len(editor.canvas.showing.stops)))
        editor.canvas.select([rng.choice(editor.canvas.things_here())])
        driver.key(rng.choice(["left", "up", "q", "a", "delete", "r"]))
        if rng.random() < 0.3:
            editor.draft.undo()
    edit.button("Start")
    afresh = Game(edit.shown.puzzle)
    assert (edit.shown.board.poses, edit.shown.machinery.states) == (afresh.board.poses, afresh.machinery.states)
    assert len(edit.shown.lighting.tree.table) == len(afresh.lighting.tree.table)


def test_each_stop_of_a_timeline_is_the_real_game_then(edit):
    editor = edit(STAGED.read_text())
    edit.button("Answer")
    edit.until(lambda: editor.views.rehearsal)
    puzzle = edit.saved
    assert (edit.shown.satisfied, len(editor.canvas.showing.stops) > 2) == (True, True)
    for stop in reversed(editor.canvas.showing.stops[:-1]):
        edit.button("A step back")
        game = Game(puzzle)
        play_steps(game, puzzle.solution[: stop.played])
        assert [pose_shown(edit, piece.id) for piece in puzzle.pieces] == game.board.poses
    edit.button("Start")
    assert [pose_shown(edit, piece.id) for piece in puzzle.pieces] == Game(puzzle).board.poses


def test_one_click_leaves_a_board_one_way(driver, edit):
    editor = edit((CASES / "boards" / "board-04-b.xml").read_text())
    driver.click(remark(edit, "There are 4 ways").rect.center)
    assert (editor.canvas.showing.view, edit.shown.satisfied) == (View.WAY, True)
    driver.click(remark(edit, "Add ").rect.center)
    remark(edit, "exactly one way")


@pytest.mark.parametrize("name", ["board-04-a", "board-04-b", "board-06-b"])
def test_every_offer_leaves_the_file_one_way_which_is_its_answers(edit, name):
    editor = edit((CASES / "boards" / f"{name}.xml").read_text())
    draft = editor.draft
    steps = find_answer(draft.data, draft.path, Budget()).steps
    editor.keep_solution(steps)
    census = count_ways(draft.data, draft.path, steps, Budget()).census
    offers = offer_remedies(draft.data, draft.path, steps, census, Budget())
    assert offers
    for offer in offers:
        carry_out(editor.canvas, offer.remedies)
        ways = Prover(Simulator(edit.saved)).ways(Budget())
        assert (len(ways.ways), ways.exact, verify(edit.saved)) == (1, True, [])
        draft.undo()


def test_an_error_names_its_piece_and_field_and_a_click_selects_it(driver, edit):
    editor = edit(document('<laser x="2" y="2"/><mirror id="odd" x="9" y="9" min-size="1"/>'))
    error = remark(edit, "odd · min-size")
    driver.click(error.rect.center)
    assert "<" not in error.text
    assert editor.canvas.selection == [editor.canvas.contents.label_named("odd")]
    assert editor.inspector.pointed_out is editor.inspector.form.field((0, "min-size"))


def test_the_panel_says_that_it_edits_all_of_a_selection(driver, edit):
    editor = edit()
    driver.drag(edit.at(6, 16), edit.at(19, 10))
    assert editor.inspector.form.sections[-1].heading == "2 selected: this edits them all"
    assert "id" not in [row.label for row in editor.inspector.form.sections[-1].rows]


def test_share_copies_the_puzzle_without_its_answer(edit, monkeypatch):
    copied = []
    monkeypatch.setattr("game.ui.play.sharing.to_clipboard", copied.append)
    edit()
    edit.button("Share")
    assert copied == [code_of(edit.saved)]


def test_escape_alone_never_leaves(driver, edit):
    editor = edit()
    left = []
    editor.leave = lambda: left.append(True)
    edit.button("Answer")
    for _ in range(4):
        driver.key("escape")
    assert (left, editor.canvas.is_arranged) == ([], False)
    edit.button("Leave the editor (Shift+Esc)")
    assert left


def test_a_shortcut_in_a_room_with_no_kept_answer_asks_for_the_designers_own(edit):
    mirrors = '<mirror x="16" y="4" angle="80" allow="rotate"/><mirror x="16" y="14" angle="90" allow="rotate"/>'
    editor = edit(document(f'<laser x="2" y="4"/><target x="26" y="14"/>{mirrors}'))
    edit.until(lambda: editor.views.choices(View.SHORTCUT))
    edit.button("Shortcut")
    assert "press Test" in remark(edit, "your own answer").text


def test_a_drag_that_turns_out_to_be_a_pinch_changes_nothing(driver, edit):
    editor = edit()
    hand = Hand(driver)
    hand.land(edit.at(16, 4))
    hand.slide(edit.at(20, 8))
    assert pose_shown(edit, "m").x != 16
    hand.land(edit.at(6, 12), finger=1)
    hand.lift(1)
    hand.lift()
    assert (pose_shown(edit, "m").x, edit.text, editor.draft.history.can_undo) == (16, TYPED, False)
