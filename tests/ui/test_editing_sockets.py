"""Sockets and steps in the editor, through its screen."""

import pygame
import pytest
from editor_driver import CTRL
from helpers import document

from game.cli import main

BOARD = """<sockets id="board" points="8,4 12,4 16,4 16,8"/>
<mirror id="a" x="8" y="4" angle="45" length="1.4" allow="move rotate" angle-step="90" sockets="board"/>
<mirror id="b" x="12" y="4" angle="45" length="1.4" allow="move" sockets="board"/>"""


def sets(edit):
    return {each.id: set(each.points) for each in edit.saved.socket_sets}


def places(edit):
    return {piece.id: (piece.x, piece.y) for piece in edit.saved.pieces}


def press_toggle(driver, edit, key, name):
    form = edit.editor.inspector.form
    form.reveal(form.toggle(key, name))
    driver.click(form.toggle(key, name).rect.center)


def test_a_drag_lays_a_grid_at_the_pitch_as_one_step(driver, edit):
    editor = edit(text := document(""))
    edit.button("sockets")
    editor.inspector.form.field("pitch").on_commit("3")
    driver.drag(edit.at(6.4, 5.7), edit.at(20, 15), edit.at(12.3, 9.2))
    assert sets(edit) == {"sockets1": {(x, y) for x in (6, 9, 12) for y in (6, 9)}}
    driver.key("z", CTRL)
    assert edit.text == text


def test_clicks_add_to_the_set_or_a_new_one_and_the_right_button_removes(driver, edit):
    edit(document(BOARD))
    edit.button("sockets")
    driver.click(edit.at(20.3, 8.2))
    press_toggle(driver, edit, "set", "")
    driver.click(edit.at(24, 12))
    driver.click(edit.at(28, 12))
    driver.click(edit.at(12, 4), button=pygame.BUTTON_RIGHT)
    assert sets(edit) == {"board": {(8, 4), (16, 4), (16, 8), (20, 8)}, "sockets1": {(24, 12), (28, 12)}}
    assert places(edit) == {"a": (8, 4), "b": (16, 4)}
    driver.drag(edit.at(22, 10), edit.at(25, 13), edit.at(28, 14), edit.at(28, 15), button=pygame.BUTTON_RIGHT)
    assert list(sets(edit)) == ["board"]


def test_sockets_are_laid_in_the_chamber_that_is_open(driver, edit):
    edit(document(BOARD + '<chamber id="box" x="24" y="12"/>'))
    driver.click(edit.at(24, 12))
    driver.key("return")
    edit.button("sockets")
    driver.drag(edit.at(4, 4), edit.at(8, 4))
    edit.button("mirror")
    driver.click(edit.at(8.1, 4.1))
    puzzle = edit.saved
    assert (puzzle.socket_set_named["sockets1"].room, puzzle.pieces[-1].sockets) == ("box", "sockets1")


def test_a_piece_goes_from_free_socket_to_free_socket_and_turns_by_its_step(driver, edit):
    edit(document(BOARD))
    driver.drag(edit.at(8, 4), edit.at(13, 4))
    assert places(edit) == {"a": (16, 4), "b": (12, 4)}
    driver.key("up")
    driver.key("q")
    assert edit.saved.pieces[0].start[:3] == (16, 8, 135)


@pytest.mark.parametrize(("goal", "plugged"), [((16.2, 8.1), "board"), ((18, 8), "")])
def test_a_loose_piece_is_plugged_in_only_where_it_is_dropped(driver, edit, goal, plugged):
    edit(document(BOARD + '<ball x="24" y="12" radius="0.6"/>'))
    driver.drag(edit.at(24, 12), edit.at(16, 4), edit.at(*goal))
    ball = edit.saved.pieces[-1]
    assert (ball.sockets, bool(ball.allow), (ball.x, ball.y) == (16, 8)) == (plugged, bool(plugged), bool(plugged))


def test_the_inspector_gives_a_whole_selection_its_set_and_takes_it_away(driver, edit):
    edit(document(BOARD + '<mirror id="c" x="22" y="6"/><splitter id="d" x="24" y="12"/>'))
    driver.drag(edit.at(19, 2), edit.at(28, 15))
    press_toggle(driver, edit, (0, "sockets"), "board")
    assert {places(edit)["c"], places(edit)["d"]} == {(16, 4), (16, 8)}
    press_toggle(driver, edit, (0, "sockets"), "")
    assert [piece.sockets for piece in edit.saved.pieces] == ["board", "board", "", ""]


def test_a_set_is_moved_reshaped_renamed_and_deleted(driver, edit):
    edit(document(BOARD))
    driver.key("g")
    driver.drag(edit.at(16, 8), edit.at(18, 11))
    assert places(edit) == {"a": (10, 7), "b": (14, 7)}
    driver.drag(edit.at(10, 7), edit.at(6, 12))
    assert places(edit) == {"a": (6, 12), "b": (14, 7)}
    edit.type_in("id", "rack")
    assert edit.text.count('sockets="rack"') == 2
    driver.key("delete")
    assert ("sockets" in edit.text, places(edit)) == (False, {"a": (6, 12), "b": (14, 7)})


def test_everything_stops_where_a_socket_meets_the_wall(driver, edit):
    edit(document(BOARD))
    driver.key("a", CTRL)
    driver.drag(edit.at(8, 4), edit.at(8, 17))
    assert places(edit)["a"] == pytest.approx((8, 14), abs=0.05)


def test_a_win_by_a_swap_is_kept_and_outlives_a_renaming(driver, edit):
    pieces = """<sockets id="board" points="8,4 8,12"/><laser x="2" y="4" color="red"/><target x="8" y="1" needs="red"/>
    <mirror id="a" x="8" y="4" angle="45" allow="move" sockets="board"/>
    <mirror id="b" x="8" y="12" angle="135" allow="move" sockets="board"/>"""
    edit(document(pieces))
    driver.key("f5")
    driver.drag(driver.at(8, 4), driver.at(8, 12))
    driver.wait(2)
    driver.key("return", times=2)  # the first skips the celebration
    assert "<swap" in edit.text
    driver.click(edit.at(8, 12))
    edit.type_in("id", "down")
    assert ('"b"' in edit.text, main(["verify", str(edit.path)])) == (False, 0)
