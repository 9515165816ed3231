"""What is written follows what changed, and the history is as safe as the rest."""

import errno
import os
import random

import pytest
from saving import Sitting, contents_of, write_room

from game.puzzle.model.moves import Rotate
from game.rules.history import was_shown
from game.saves import documents
from game.saves.problems import SaveProblem

CLOCK = '<laser x="2" y="16" color="green" period="2"/>'


class Room:
    def __init__(self, path, home):
        self.path = path
        self.home = home
        self.turns = 0
        self.restart_the_game()

    def restart_the_game(self):
        self.sitting = Sitting(self.path, self.home)
        self.game = self.sitting.game(0)

    def move(self, times=1):
        for _ in range(times):
            self.turns += 1
            assert self.game.play(Rotate("m", 60 + self.turns / 1000)) is None
            self.game.advance(1)

    def save(self):
        self.sitting.save(0, self.game)
        return self.sitting.store.flush()

    def reopened(self):
        return described(Sitting(self.path, self.home).game(0))

    def part_files(self, pattern="*"):
        return sorted(self.home.rglob(f"*.parts/{pattern}"))


def described(game):
    return game.snapshot(), list(game.history.undoable), list(game.history.redoable)


@pytest.fixture
def room(tmp_path, user_folders):
    room = Room(write_room(tmp_path / "room.xml", 4, more=CLOCK), user_folders)
    room.move(1000)
    assert room.save()
    return room


@pytest.fixture
def written(room, monkeypatch):
    """The size of each file that is written from now on."""
    sizes = []
    write = documents.write_atomically

    def counting(path, data):
        sizes.append(len(data))
        write(path, data)

    monkeypatch.setattr(documents, "write_atomically", counting)
    return sizes


def test_idling_writes_only_the_machinery(room, written):
    for _ in range(10):
        room.game.advance(50)
        room.save()
    assert 0 < sum(written) < 10 * 600
    assert room.reopened() == described(room.game)


@pytest.mark.parametrize("step", ["move", "undo"])
def test_one_more_step_writes_little_even_after_starting_again(room, written, step):
    room.restart_the_game()
    for _ in range(60):
        written.clear()
        if step == "move":
            room.move()
        else:
            room.game.history.undo()
        room.save()
        assert 0 < sum(written) < 10_000
    assert room.reopened() == described(room.game)


def test_a_room_at_rest_writes_nothing(tmp_path, user_folders):
    room = Room(write_room(tmp_path / "room.xml", 4), user_folders)
    before = contents_of(user_folders)
    room.game.advance(500)
    room.game.restart()
    room.save()
    assert contents_of(user_folders) == before


def test_any_mixture_of_steps_resumes_exactly_and_leaves_no_litter(room):
    rng = random.Random(0)
    for _ in range(25):
        step = rng.choice([room.move, room.game.history.undo, room.game.history.redo, room.game.restart])
        for _ in range(rng.choice([1, 3, 90])):
            step()
        room.game.advance(rng.choice([0, 9]))
        room.save()
        assert room.reopened() == described(room.game)
        if rng.random() < 0.3:
            room.restart_the_game()
    while room.game.history.can_undo:
        room.game.history.undo()
    room.move()
    room.save()
    assert room.part_files() == []


def test_a_save_that_stops_at_any_file_leaves_the_old_state_or_the_new(room, monkeypatch):
    write = documents.write_atomically
    old = described(room.game)
    for _ in range(700):
        room.game.history.undo()
    room.move(100)
    new = described(room.game)
    allowed = []

    def write_while_allowed(path, data):
        if not allowed:
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
        allowed.pop()
        write(path, data)

    monkeypatch.setattr(documents, "write_atomically", write_while_allowed)
    found = []
    while not room.save():
        assert described(room.sitting.game(0)) == new
        found.append(room.reopened())
        allowed += [True] * len(found)
    assert old in found
    assert all(each in (old, new) for each in found)
    assert room.reopened() == new


def test_a_damaged_part_has_a_backup(room):
    for path in room.part_files("*.json"):
        path.write_text("[]")
    before = described(room.game)
    room.restart_the_game()
    assert (described(room.game), room.sitting.store.trouble.code) == (before, SaveProblem.DAMAGED)


def test_a_lost_part_costs_only_the_steps_from_it_down(room):
    room.move(3)
    room.save()
    now, undoable, _ = described(room.game)
    for path in room.part_files():
        path.write_text("")
    room.restart_the_game()
    assert described(room.game) == (now, undoable[-3:], [])


def test_a_newer_releases_history_is_left_alone(room):
    for path in room.home.rglob("*-now.*"):
        if path.is_file():
            path.write_text('{"version": 99}')
    newer = {path: data for path, data in contents_of(room.home).items() if "-now." in str(path)}
    room.restart_the_game()
    room.move(100)
    room.save()
    assert newer.items() <= contents_of(room.home).items()
    assert room.reopened() == described(room.game)


def test_a_window_whose_history_another_has_cleared_away_writes_it_again(room):
    other = Room(room.path, room.home)
    while other.game.history.can_undo:
        other.game.history.undo()
    other.move()
    other.save()
    room.move()
    room.save()
    assert room.reopened() == described(room.game)


def test_drafts_that_kills_left_are_cleared_away(room):
    folder = room.part_files()[0].parent
    for draft in (folder / ".a.tmp", folder.parent / ".b.tmp"):
        draft.touch()
        os.utime(draft, (0, 0))
    room.restart_the_game()
    room.move()
    room.save()
    assert list(room.home.rglob("*.tmp")) == []


def test_which_steps_follow_from_an_answer_is_kept_in_parts_too(room):
    for is_shown in (False, True, False, True):
        room.game.history.is_shown = is_shown
        room.move(90)
        room.save()
    marks = list(map(was_shown, room.game.history.undoable))
    room.game.advance(5)
    room.save()
    room.restart_the_game()
    assert room.part_files()
    assert list(map(was_shown, room.game.history.undoable)) == marks
    assert marks[-360:] == ([False] * 90 + [True] * 90) * 2
    assert room.game.history.is_shown
