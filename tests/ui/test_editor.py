import errno

import pygame
import pytest
from editor_driver import CTRL, TYPED
from helpers import FIRST_ANSWER, FIRST_LIGHT, document

from game.cli import main
from game.editing import edited_file
from game.puzzle.packs.opening import open_pack
from game.puzzle.pieces.catalog import PIECES
from game.rules.game import Game
from game.ui.input.bindings import rebind
from game.ui.input.controls import Action
from game.view.style import Style
from game.wording.sentences import sentence


def test_opening_changes_nothing_and_a_nudge_changes_one_value(driver, edit):
    edit()
    driver.click(edit.at(16, 4))
    driver.wait(1)
    assert edit.text == TYPED
    driver.key("up")
    assert edit.text == TYPED.replace('y="4" angle', 'y="4.1" angle')
    driver.key("z", CTRL)
    assert edit.text == TYPED
    driver.key("y", CTRL)
    assert 'y="4.1"' in edit.text


@pytest.mark.parametrize("kind", PIECES, ids=lambda kind: kind.tag)
def test_every_kind_can_be_placed_and_has_a_row_for_each_attribute(driver, edit, kind):
    editor = edit(document("", 'ring="terminal" terminal="1,1"'))
    edit.button(kind.tag.replace("-", " "))
    driver.click(edit.at(10.5, 9.5))
    assert [type(piece) for piece in edit.saved.pieces] == [kind]
    assert {row.key[1] for row in editor.inspector.form.sections[0].rows} == {*kind.attributes(), "drive"}


def test_the_ring_menu_places_a_piece_at_the_pointer(driver, edit):
    editor = edit(document(""))
    driver.click(edit.at(10, 9), button=3)
    driver.click(editor.popup.buttons[1].rect.center)
    assert [(piece.tag, piece.x, piece.y) for piece in edit.saved.pieces] == [("target", 10, 9)]


@pytest.mark.parametrize("brush", ["tiles", "sockets"])
def test_the_palettes_key_erases_nothing_while_a_brush_is_in_hand(driver, edit, brush):
    editor = edit(document(""))
    edit.button(brush)
    driver.click(edit.at(8.2, 8.2))
    painted = edit.text
    driver.key("t")
    driver.point(edit.at(12, 12))
    assert (bool(editor.popup), editor.handling.busy, edit.text) == (True, False, painted)


def test_many_pieces_move_turn_copy_and_go_together(driver, edit):
    editor = edit()
    driver.key("g")
    driver.drag(edit.at(5, 13), edit.at(27, 10.5))
    assert list(map(editor.draft.contents.name_of, editor.canvas.selection)) == ["s", "d"]
    driver.drag(edit.at(8, 12), edit.at(8, 9))
    assert [piece.y for piece in edit.saved.pieces[2:4]] == [9, 9]
    driver.key("c", CTRL)
    driver.point(edit.at(4, 16))
    driver.key("v", CTRL)
    *_, switch, door = edit.saved.pieces
    assert (switch.id, switch.x, door.x, door.wire) == ("s1", 4, 20, ("s1",))
    driver.key("g")
    driver.key("q")
    assert [piece.angle for piece in edit.saved.pieces[-2:]] == [1, 1]
    driver.key("delete")
    assert len(edit.saved.pieces) == 5


def test_deleting_or_renaming_takes_care_of_references(driver, edit):
    edit()
    driver.click(edit.at(16, 4))
    edit.type_in("id", "main")
    assert edit.saved.solution[0].piece == "main"
    for spot in ((16, 4), (8, 12)):
        driver.click(edit.at(*spot))
        driver.key("delete")
    puzzle = edit.saved
    assert (puzzle.solution, puzzle.pieces[1].wire) == ((), ())


def test_a_bad_value_is_refused_with_its_reason(driver, edit):
    edit()
    driver.click(edit.at(16, 4))
    edit.type_in("length", "1,5")
    assert ("decimal comma" in driver.window.context.notice, edit.text) == (True, TYPED)


def test_corners_are_dragged_added_and_removed_but_never_crossed(driver, edit):
    edit(document('<prism x="10" y="9" points="-4,-4 4,-4 4,4 -4,4"/>'))
    driver.key("g")
    driver.click(edit.at(10, 9))
    driver.drag(edit.at(14, 13), edit.at(16, 15))
    driver.drag(edit.at(10, 5), edit.at(10, 3), edit.at(2, 12))
    driver.click(edit.at(6, 13), button=3)
    assert edit.saved.pieces[0].points == ((-4, -4), (0, -6), (4, -4), (6, 6))


def test_zones_the_tray_repeats_and_chambers(driver, edit):
    editor = edit(document('\n  <mirror id="m" x="10" y="9"/>\n  <chamber id="c" x="25" y="9"/>\n'))
    driver.key("g")
    driver.click(edit.at(10, 9))
    for words in ("Zone", "Tray", "Repeat"):
        edit.button(words)
    edit.type_in("count", "2", section=1)
    driver.drag(edit.at(8, 7), edit.at(9, 7))
    driver.click(edit.at(25, 9))
    driver.key("return")
    edit.button("ball")
    driver.click(edit.at(5, 5))
    puzzle = edit.saved
    found = {(piece.id, piece.in_tray, piece.zone, piece.room) for piece in puzzle.pieces}
    assert found == {
        ("m-1", True, "zone1", ""),
        ("m-2", True, "zone1", ""),
        ("c", False, "", ""),
        ("ball1", False, "", "c"),
    }
    assert (puzzle.areas[0].x, editor.draft.contents.name_of(editor.canvas.room)) == (11, "c")


def test_dragging_one_copy_moves_the_whole_pattern(driver, edit):
    edit(document('<repeat count="4" x="16" y="9" turn="90"><ball at="4@0" radius="1"/></repeat>'))
    driver.key("g")
    driver.drag(edit.at(16, 13), edit.at(16, 15))
    assert 'at="6@0"' in edit.text


def test_painted_walls_stop_the_light_at_once_and_change_only_their_rows(driver, edit):
    edit(document('\n  <laser x="0.5" y="1.5"/>\n', 'width="6" height="4"'))
    edit.button("tiles")
    driver.send(pygame.MOUSEBUTTONDOWN, pos=edit.at(3.5, 0.5), button=1)
    driver.point(edit.at(3.5, 2.5))
    assert edit.shown.lighting.tree.nodes[0].end == (3, 1.5)
    driver.send(pygame.MOUSEBUTTONUP, pos=edit.at(3.5, 2.5), button=1)
    before = edit.text
    assert "    ......\n    ...#..\n    ...#..\n    ...#..\n" in before
    driver.click(edit.at(3.5, 2.5), button=3)
    assert edit.text == before.replace("...#..", "......", 1)


def test_a_half_finished_puzzle_is_saved_and_reopens(driver, edit):
    editor = edit(document('<ring x="5" y="5"/><miror/><door x="9" y="9" wire="nothing"/>'))
    driver.click(edit.at(5, 5))
    driver.key("right")
    edit.until(lambda: editor.live_analysis.faults)
    problems = editor.live_analysis.faults.problems
    assert ('x="5.1"' in edit.text, "<miror/>" in edit.text, len(problems)) == (True, True, 3)


def test_an_outside_change_is_reloaded_and_never_overwritten(driver, edit):
    editor = edit()
    driver.click(edit.at(16, 4))
    edit.path.write_bytes(theirs := TYPED.replace("mine", "theirs").encode())
    driver.key("up")
    assert edit.path.read_bytes() == theirs
    edit.path.write_text("<puzzle")
    driver.wait(1)
    driver.key("up")
    assert (edit.text, len(edit.shown.puzzle.pieces), bool(editor.draft.broken)) == ("<puzzle", 5, True)
    edit.path.write_text(document(FIRST_LIGHT))
    driver.wait(1)
    assert (len(edit.shown.puzzle.pieces), editor.draft.broken) == (3, [])


def test_a_failed_write_is_shown_and_loses_nothing(driver, edit, monkeypatch, tmp_path):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    editor = edit()
    driver.click(edit.at(16, 4))
    with monkeypatch.context() as patch:
        patch.setattr(edited_file, "write_atomically", full)
        driver.key("up")
        assert (edit.text, edit.editor_session.rescue()) == (TYPED, True)
        assert "No space" in sentence(editor.draft.file.write_problem)
    edit.until(lambda: not editor.draft.file.is_behind)
    (rescued,) = (tmp_path / "home" / "rescued").iterdir()
    assert rescued.read_bytes() == edit.path.read_bytes() != TYPED.encode()


def test_an_installed_puzzle_opens_as_a_copy(edit, monkeypatch, tmp_path):
    monkeypatch.setattr("game.editing.new_files.INSTALLED", True)
    original = open_pack(None).rooms[0].path
    edit.editor_session.open(original)
    draft = edit.editor_session.editor.draft
    assert (draft.path.is_relative_to(tmp_path / "home"), draft.data) == (True, original.read_bytes())


def test_the_solver_finds_an_answer_a_shortcut_and_a_heat_map(driver, edit):
    editor = edit(document(FIRST_LIGHT + '<ball id="idle" x="28" y="3" radius="1" allow="resize" max-size="2"/>'))
    edit.until(lambda: editor.live_analysis.judgement)
    driver.wait(0.1)
    driver.click(
        next(
            each for each in editor.remarks.panel.children if '"idle" untouched' in getattr(each, "text", "")
        ).rect.center
    )
    assert edit.shown.satisfied
    driver.click(edit.at(16, 4))
    driver.key("h")
    edit.until(lambda: editor.live_analysis.heatmaps)
    assert {round(pose.angle % 180) for pose in editor.live_analysis.heatmaps["m"].poses} == {43, 44, 45, 46, 47}
    driver.key("k")
    editor.draft.flush()
    assert main(["verify", str(edit.path)]) == 0


def test_rooms_are_arranged_on_the_map_into_negative_cells(driver, edit):
    for name in "ab":
        (edit.path.parent / f"{name}.xml").write_text(document(FIRST_LIGHT + FIRST_ANSWER))
    edit.editor_session.open(edit.path.parent)
    view = driver.screen.view
    driver.drag(view.rect_of((1, 0)).center, view.rect_of((-1, -1)).topright)
    driver.click(view.rect_of((0, 1)).center, button=3)
    cells = {place.path.name: place.spot for place in open_pack(edit.path.parent).rooms}
    assert cells == {"a.xml": (0, 0), "b.xml": (-1, -1), "room-1.xml": (0, 1)}
    for _ in ("select", "edit"):
        driver.click(driver.screen.view.rect_of((0, 0)).center)
    assert set(edit.editor_session.editor.canvas.viewport.neighbours.rooms) == {(-1, -1), (0, 1)}


def test_repeating_a_piece_keeps_what_refers_to_it(driver, edit):
    edit()
    for spot in ((8, 12), (16, 4)):
        driver.click(edit.at(*spot))
        edit.button("Repeat")
    puzzle = edit.saved
    assert (puzzle.pieces[puzzle.index_of["d"]].wire, puzzle.solution[0].piece) == (("s-1",), "m-1")


def test_tab_goes_to_the_next_field_and_typing_there_fires_no_shortcut(driver, edit):
    editor = edit()
    driver.click(edit.at(24, 12))
    editor.inspector.form.field((0, "x")).focus()
    driver.key("tab")
    driver.key("r")
    assert (editor.inspector.form.field((0, "y")).focused, edit.text) == (True, TYPED)


def test_the_grid_grows_with_the_room(driver, edit):
    edit(document('\n  <tiles x="0" y="0">\n    #.\n  </tiles>\n', 'width="4" height="2"'))
    edit.button("tiles")
    driver.click(edit.at(3.5, 1.5))
    assert "\n    ...#\n    #...\n" in edit.text


def test_a_triangle_becomes_a_polygon_and_a_wall_is_stretched_by_its_corner(driver, edit):
    edit(document('<prism x="8" y="9" side="6"/><wall x="22" y="9" width="4" height="4"/>'))
    driver.key("g")
    for centre, corner, goal in (((8, 9), (11.46, 9), (14, 9)), ((22, 9), (24, 11), (25, 13))):
        driver.click(edit.at(*centre))
        driver.drag(edit.at(*corner), edit.at(*goal))
    prism, wall = edit.saved.pieces
    assert (prism.points[0], prism.side, wall.width, wall.height) == ((6, 0), None, 6, 8)


@pytest.mark.parametrize("exists", [True, False])
def test_a_new_folder_becomes_a_pack_and_never_a_file(driver, edit, exists):
    folder = edit.path.parent if exists else edit.path.parent / "fresh"
    edit.editor_session.open(folder)
    edit.editor = edit.editor_session.editor
    driver.key("m")
    edit.button("laser")
    driver.click(edit.at(5, 5))
    edit.editor.draft.flush()
    assert [place.path for place in open_pack(folder).rooms] == [folder / "room-1.xml"]
    assert open_pack(folder).id


def test_a_misspelt_save_from_outside_keeps_the_sound_room_in_view(driver, edit):
    editor = edit()
    edit.path.write_text(TYPED.replace("Laser", "lazzer"))
    driver.wait(1)
    assert (len(edit.shown.puzzle.pieces), "lazzer" in sentence(editor.draft.broken[0])) == (5, True)


@pytest.mark.parametrize("spot", [(16, 4), (6, 6), (9, 8)], ids=["piece", "zone", "corner"])
def test_a_click_that_slips_only_selects(driver, edit, spot):
    editor = edit(text := document(FIRST_LIGHT + '<zone x="6.03" y="6.03" width="6" height="4"/>'))
    driver.click(edit.at(6, 6))
    x, y = edit.at(*spot)
    driver.drag((x, y), (x + 1, y), (x + 1, y - 2))
    assert (edit.text, len(editor.canvas.selection)) == (text, 1)


@pytest.mark.parametrize(("key", "moved"), [("q", "angle"), ("left", "x")])
def test_glass_that_touches_moves_as_one(driver, edit, key, moved):
    blocks = "".join(f'<prism x="{x}" y="4" points="0,0 3,0 3,10 0,10"/>' for x in (12, 15))
    edit(document(blocks + '<zone x="5" y="5" width="2" height="2"/><tray><mirror/></tray>'))
    before = edit.saved.pieces
    driver.key("a", CTRL)
    driver.key(key, times=10)
    steps = [getattr(new, moved) - getattr(old, moved) for old, new in zip(before[:2], edit.saved.pieces, strict=False)]
    assert steps == pytest.approx([10, 10] if moved == "angle" else [-1, -1])


def test_a_joint_stays_closed_however_often_it_is_turned(driver, edit):
    mirrors = '<mirror x="15" y="10" angle="135" length="2.828427"/><mirror x="15" y="8" angle="45" length="2.828427"/>'
    edit(document('<laser x="10" y="9"/>' + mirrors))
    driver.key("a", CTRL)
    for _ in range(30):
        driver.key("q")
        assert Game(edit.saved).lighting.tree.nodes[0].hit is not None


def test_a_key_that_is_rebound_does_its_new_job(driver, edit):
    editor = edit()
    rebind(Action.UP, pygame.K_w, driver.window.context.settings)
    driver.click(edit.at(16, 4))
    driver.key("w")
    assert (edit.saved.pieces[1].y, editor.tools.is_wiring) == (4.1, False)


def test_work_on_a_file_that_is_deleted_is_rescued_with_a_notice(driver, edit, tmp_path, capsys):
    editor = edit()
    notices = []
    editor.draft.on_notice = notices.append
    edit.path.unlink()
    driver.wait(1)
    assert ("deleted" in sentence(notices[0]), edit.editor_session.rescue()) == (True, True)
    (rescued,) = (tmp_path / "home" / "rescued").iterdir()
    assert (rescued.read_bytes().decode(), str(rescued) in capsys.readouterr().err) == (TYPED, True)


def test_a_win_made_in_one_drag_can_be_kept(driver, edit):
    machinery = '<switch id="s" x="10" y="15" latch="true"/><door x="24" y="11" wire="s"/><target x="24" y="15"/>'
    edit(document(f'<laser x="2" y="4"/><mirror x="16" y="4" angle="45" allow="move" rail="6,4 28,4"/>{machinery}'))
    driver.key("f5")
    driver.send(pygame.MOUSEBUTTONDOWN, pos=driver.at(16, 4), button=1)
    for x in (10, 24):
        driver.point(driver.at(x, 4))
        driver.wait(1.5)
    driver.send(pygame.MOUSEBUTTONUP, pos=driver.at(24, 4), button=1)
    driver.key("return", times=2)  # the first skips the celebration
    assert ("<wait" in edit.text, main(["verify", str(edit.path)])) == (True, 0)


def test_the_picture_after_edits_is_that_of_the_file_opened_afresh(driver, edit):
    def picture():
        driver.wait(0.5)
        viewport = edit.editor.canvas.viewport
        surface = pygame.Surface(driver.screen.rect.size, depth=32)
        viewport.view.draw(surface, style=Style(text_scale=0))
        return pygame.image.tobytes(surface, "RGB")

    edit(TYPED.replace("<target", '<chamber x="6" y="15"><ball x="9" y="9"/></chamber><target'))
    for start, end in (((6, 15), (26, 5)), ((8, 12), (9, 9)), ((16, 4), (12, 4))):
        driver.drag(edit.at(*start), edit.at(*end))
    edit.button("Rail")
    driver.click(edit.at(16, 14))
    driver.key("delete")
    edited = picture()
    text = edit.text
    edit.path = edit.path.with_name("copy.xml")
    edit(text)
    assert picture() == edited
