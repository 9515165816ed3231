from functools import partial

import pytest
from drafting import afresh, by_id, draft_of
from helpers import FIRST_LIGHT, document, refused

from game.editing.commands import pasting, placing, removing, settings
from game.editing.commands.moving import Motion, MovingThings
from game.editing.commands.solutions import with_solution
from game.puzzle.pieces.plates import Mirror
from game.puzzle.xml import layout

SWITCHES = """<switch x="4" y="14" color="red"/><switch x="8" y="14" color="green"/><switch x="12" y="14" color="blue"/>
<door x="20" y="9" wire="switch-2"/>"""
ANSWER = '<solution>\n  <rotate piece="m" angle="45"/>\n</solution>'


def labels(draft, *names):
    return [draft.contents.label_named(name) for name in names]


def delete(draft, *names):
    draft.change(partial(removing.delete, draft.contents, labels(draft, *names)))


def rename(draft, old, new):
    node = draft.contents.node_of(*labels(draft, old))
    draft.change(partial(settings.set_text, draft.contents, [node], "id", new))


def wired_to(draft):
    """Where the sensors of each door stand."""
    things = by_id(afresh(draft))
    return [[things[name].x for name in door.wire] for door in things.values() if door.tag == "door"]


def test_deleting_an_unnamed_switch_leaves_the_door_on_its_own(tmp_path):
    draft = draft_of(tmp_path, document(SWITCHES))
    delete(draft, "switch-1")
    assert wired_to(draft) == [[8]]
    delete(draft, "switch-1")
    assert wired_to(draft) == [[]]


def test_deleting_an_id_leaves_its_twin_in_another_case_alone(tmp_path):
    text = '<switch id="A" x="4" y="14"/><switch id="a" x="8" y="14"/><door x="20" y="9" wire="a"/>'
    for gone, left in (("A", [8]), ("a", [])):
        draft = draft_of(tmp_path, document(text))
        delete(draft, gone)
        assert wired_to(draft) == [left]


def test_renaming_a_piece_in_a_repeat_is_followed_from_inside_and_outside(tmp_path):
    pattern = '<repeat count="2" step="3,0"><switch id="s" x="4" y="14"/><door x="4" y="9" wire="s"/></repeat>'
    draft = draft_of(tmp_path, document(pattern + '<door x="20" y="9" wire="s-2"/>'))
    rename(draft, "s-1", "key")
    assert (wired_to(draft), draft.data.count(b'wire="key"')) == ([[4], [7], [7]], 1)


@pytest.mark.parametrize(
    ("name", "message"), [("two words", "what wire="), ("door-1", "same id"), ("mirror", "requires")]
)
def test_a_rename_that_no_reference_could_follow_is_refused(tmp_path, name, message):
    draft = draft_of(tmp_path, text := document(SWITCHES, 'requires="mirror"'))
    with refused(message):
        rename(draft, "switch-2", name)
    assert (draft.data.decode(), draft.history.can_undo, wired_to(draft)) == (text, False, [[8]])


def test_a_pasted_door_follows_its_pasted_switch_or_else_the_old_one(tmp_path):
    draft = draft_of(tmp_path, document(SWITCHES))
    for names in (["switch-2", "door-1"], ["switch-3", "door-1"]):
        text = pasting.copied(draft, labels(draft, *names))
        draft.change(partial(pasting.paste, draft.contents, text, "", None))
    assert wired_to(draft) == [[8], [9], [8]]


def test_a_group_takes_its_repeats_rails_and_zones_along(tmp_path):
    ring = '<repeat count="3" x="16" y="9" turn="120" step="1,0"><repeat count="2" step="0,1" step-x="0.5">'
    ring += '<mirror at="3@10" angle="20"/></repeat></repeat>'
    rest = '<mirror x="5" y="5" allow="move" rail="5,5 8,5"/><zone x="9" y="9" width="2" height="3"/>'
    draft = draft_of(tmp_path, document(ring + rest))
    before = by_id(afresh(draft))
    motion = Motion((10, 10), (11, 9), 25)
    draft.change(partial(MovingThings(draft.contents, list(draft.contents.things)).move, motion))
    after = by_id(afresh(draft))
    for name, thing in before.items():
        wanted = (*motion.point((thing.x, thing.y)), (thing.angle + 25) % 360)
        assert (after[name].x, after[name].y, after[name].angle % 360) == pytest.approx(wanted, abs=1e-4)
    assert after["mirror-7"].rail[1] == pytest.approx(motion.point((8, 5)), abs=1e-5)


def test_an_edit_reads_only_what_it_touches(tmp_path, monkeypatch):
    mirrors = "".join(f'<mirror x="{number % 30}" y="9"/>\n' for number in range(500))
    answer = '<solution><rotate piece="mirror-400" angle="1"/></solution>'
    draft = draft_of(tmp_path, document(f'{mirrors}<chamber x="9" y="9">{mirrors}</chamber>{answer}'))
    reads, changes, read_values = [], [], layout.read_values
    monkeypatch.setattr(layout, "read_values", lambda *given: reads.append(given[0]) or read_values(*given))
    draft.on_change.append(lambda change: changes.append(len(change.things)))
    delete(draft, "mirror-1")
    rename(draft, "mirror-700", "m")
    draft.change(partial(placing.add, draft.contents, Mirror, "", (3, 3)))
    draft.undo()
    assert (len(reads), changes, b'"mirror-399"' in draft.data) == (2, [1, 1, 1, 1], True)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "latin-1"])
def test_storing_a_solution_keeps_its_comments_and_every_other_byte(tmp_path, encoding):
    head = f'<?xml version="1.0" encoding="{encoding.removesuffix("-sig").replace("latin-1", "iso-8859-1")}"?>\r\n'
    head += '<puzzle format="1" title="Café">\r\n  <solution>\r\n    <!-- why: é -->\r\n'
    old = head + '    <rotate piece="m" angle="1"><!-- inner --></rotate></solution>\r\n</puzzle>'
    new = head + '    <!-- inner -->\r\n    <rotate piece="m" angle="45"/>\r\n  </solution>\r\n</puzzle>'
    assert with_solution(old.encode(encoding), tmp_path, ANSWER) == new.encode(encoding)


@pytest.mark.parametrize("prefix", ["", "b:"])
def test_a_file_with_a_namespace_can_be_edited(tmp_path, prefix):
    declaration = f'xmlns{":b" if prefix else ""}="urn:x"'
    text = document(FIRST_LIGHT, declaration).replace("<", f"<{prefix}").replace(f"<{prefix}/", f"</{prefix}")
    draft = draft_of(tmp_path, text)
    draft.change(partial(pasting.paste, draft.contents, pasting.copied(draft, labels(draft, "m")), "", None))
    draft.change(partial(placing.toggle_tray, draft.contents, *labels(draft, "m")))
    assert [(piece.id, piece.in_tray) for piece in afresh(draft).pieces[2:]] == [("m1", False), ("m", True)]


def test_an_edit_that_would_pass_a_limit_is_refused(tmp_path):
    draft = draft_of(
        tmp_path, text := document('<repeat count="2"><repeat count="2"><ball x="1" y="1"/></repeat></repeat>')
    )
    with refused("more than 50,000 pieces"):
        draft.change(partial(settings.set_text, draft.contents, [draft.source.root[0]], "count", "30000"))
    assert (draft.data.decode(), len(draft.contents.things)) == (text, 4)


def test_a_file_that_is_deleted_is_told_of_and_comes_back_with_the_next_edit(tmp_path):
    draft = draft_of(tmp_path, document(SWITCHES))
    notices = []
    draft.on_notice = notices.append
    draft.path.unlink()
    for _ in range(5):
        draft.update(0.3)
    assert ([notice.code.value for notice in notices], draft.file.is_behind) == (["deleted-outside"], True)
    delete(draft, "switch-3")
    assert (len(afresh(draft).pieces), draft.file.is_behind) == (3, False)


def test_a_save_from_outside_in_the_middle_of_a_gesture_is_not_overwritten(tmp_path):
    draft = draft_of(tmp_path, document(SWITCHES))
    draft.try_out(partial(removing.delete, draft.contents, labels(draft, "door-1")))
    theirs = document(FIRST_LIGHT)
    draft.path.write_bytes(theirs.encode())
    draft.flush()
    draft.update(0.01)
    assert (draft.path.read_text(), draft.data.decode()) == (theirs, theirs)
    draft.undo()
    assert [piece.tag for piece in afresh(draft).pieces] == ["switch"] * 3
