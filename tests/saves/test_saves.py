import errno
import os
import random
import signal
import time

import pytest
from helpers import FIRST_LIGHT, saved

from game.puzzle.model.moves import Rotate
from game.puzzle.packs.opening import open_pack
from game.saves.progress import Progress
from game.saves.store import Store
from game.wording.sentences import sentence

HEATED = """<laser id="l" x="2" y="9" color="red" allow="rotate"/><intensifier x="5" y="9" angle="90"/>
<splitter x="8" y="9" angle="45"/><cell id="c" x="8" y="14"/><door x="20" y="14" wire="c"/><ice x="14" y="9"/>"""


def progress_of(path, home):
    store = Store(home)
    return Progress(open_pack(path), store), store


def won(progress, at):
    game = progress.game(at)
    game.play(Rotate("m", 45))
    game.advance(99)
    progress.record_win(at, game)
    progress.save(at, game)


@pytest.fixture
def pack(tmp_path):
    for name in "abc":
        saved(tmp_path, FIRST_LIGHT, f"{name}.xml", f'id="../../{name}"')
    return tmp_path


def test_charge_heat_and_history_resume_exactly(tmp_path, user_folders):
    progress, store = progress_of(path := saved(tmp_path, HEATED), user_folders)
    game = progress.game(0)
    for angle in (0.1, 0.2, 0.3):
        game.play(Rotate("l", angle))
        game.advance(25)
    game.history.undo()
    progress.save(0, game)
    assert store.flush()
    again = progress_of(path, user_folders)[0].game(0)
    assert (again.snapshot(), again.history.undoable, again.history.redoable) == (
        game.snapshot(),
        game.history.undoable,
        game.history.redoable,
    )
    for each in (game, again):
        each.advance(300)
    assert again.snapshot() == game.snapshot() != game.start


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
@pytest.mark.filterwarnings("ignore:This process .* is multi-threaded")
def test_200_kills_during_saving_lose_nothing(user_folders):
    rng, last = random.Random(0), 0
    for _ in range(200):
        reading, writing = os.pipe()
        if (child := os.fork()) == 0:
            try:
                store = Store(user_folders)
                for count in range(last + 1, last + 10_000):
                    store.write("count", [count] * 2000)
                    store.flush()
                    os.write(writing, b".")
            finally:
                os._exit(1)
        os.read(reading, 1)
        time.sleep(rng.uniform(0, 0.004))
        os.kill(child, signal.SIGKILL)
        os.waitpid(child, 0)
        os.close(writing)
        confirmed = 1 + len(os.read(reading, 99_999))
        os.close(reading)
        store = Store(user_folders)
        (count,) = store.read("count", set)
        assert (count >= last + confirmed, store.trouble) == (True, None)
        last = count


@pytest.mark.parametrize(
    "damage", [lambda text: "", lambda text: text[:60], lambda text: text.replace("45", "46"), lambda _: "[]"]
)
def test_a_damaged_save_is_set_aside_and_its_backup_used(pack, user_folders, damage):
    progress, store = progress_of(pack, user_folders)
    won(progress, 0)
    store.flush()
    damaged = 0
    for file in user_folders.rglob("*.json"):
        text = file.read_text()
        file.write_text(damage(text))
        damaged += damage(text) != text
    progress, store = progress_of(pack, user_folders)
    assert (progress.is_won(0), progress.game(0).solved, "damaged" in sentence(store.trouble)) == (True, True, True)
    assert len(list(user_folders.rglob("*.damaged-*"))) == damaged >= 2


def test_a_newer_save_is_never_overwritten(pack, user_folders):
    progress, store = progress_of(pack, user_folders)
    won(progress, 0)
    store.flush()
    files = [file for file in user_folders.rglob("*") if file.is_file()]
    for file in files:
        file.write_text('{"other": "things", "version": 99}')
    progress, store = progress_of(pack, user_folders)
    won(progress, 0)
    assert store.flush()
    assert {file.read_text() for file in files} == {'{"other": "things", "version": 99}'}
    assert progress_of(pack, user_folders)[0].is_won(0)


@pytest.mark.parametrize("code", [errno.ENOSPC, errno.EROFS])
def test_a_disk_that_refuses_loses_no_win(pack, user_folders, monkeypatch, code):
    def refuse(_):
        raise OSError(code, os.strerror(code))

    progress, store = progress_of(pack, user_folders)
    won(progress, 0)
    store.flush()
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", refuse)
        won(progress, 1)
        assert (store.flush(), os.strerror(code) in sentence(store.trouble), progress.game(1).solved) == (
            False,
            True,
            True,
        )
        assert progress_of(pack, user_folders)[0].wins == 1
    assert store.flush()
    assert progress_of(pack, user_folders)[0].wins == 2
    assert not list(user_folders.rglob("*.tmp"))


def test_two_running_copies_both_keep_their_wins(pack, user_folders):
    copies = [progress_of(pack, user_folders) for _ in range(2)]
    for at, (progress, _) in enumerate(copies):
        won(progress, at)
        progress.save(1 - at, progress.game(1 - at))
    assert all(store.flush() for _, store in copies)
    assert progress_of(pack, user_folders)[0].wins == 2


@pytest.mark.parametrize(
    ("edit", "angle"), [('<wall x="30" y="9"/>', 45), ('<wall x="17" y="5" width="0.3" height="0.3"/>', 20)]
)
def test_an_edited_puzzle_keeps_its_win_and_what_still_fits(pack, user_folders, edit, angle):
    progress, store = progress_of(pack, user_folders)
    won(progress, 0)
    store.flush()
    saved(pack, edit + FIRST_LIGHT, "a.xml", 'id="../../a"')
    progress, _ = progress_of(pack, user_folders)
    assert (progress.is_won(0), progress.game(0).board.poses[2].angle) == (True, angle)


def test_a_solved_room_whose_win_is_not_on_record_is_won_by_holding_again(pack, user_folders):
    progress, store = progress_of(pack, user_folders)
    won(progress, 0)
    store.flush()
    for file in user_folders.rglob("*-won.*"):
        file.unlink()
    game = progress_of(pack, user_folders)[0].game(0)
    wins = []
    game.on_win.append(lambda: wins.append(True))
    assert (game.solved, game.hold) == (False, 0)
    game.advance(99)
    assert wins == [True]


def test_an_edit_that_makes_the_light_flicker_is_not_won_by_loading(tmp_path, user_folders):
    progress, store = progress_of(path := saved(tmp_path, FIRST_LIGHT), user_folders)
    won(progress, 0)
    store.flush()
    saved(tmp_path, FIRST_LIGHT.replace('color="red"', 'color="red" period="2" pulse="0.4"'))
    progress, _ = progress_of(path, user_folders)
    for _ in range(40):
        game = progress.game(0)
        game.advance(12)
        assert (game.board.poses[1].angle, game.solved) == (45, False)
        progress.save(0, game)
