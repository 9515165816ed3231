"""Saves that release 0.1 really wrote. tests/cases/saves-0.1/README.md says how they were made."""

import hashlib
import json
import shutil
import tarfile
from pathlib import PurePosixPath

import pytest
from helpers import CASES
from saving import Sitting, contents_of, edit, swap, write_manifest, write_room

from game.puzzle.model.moves import Rotate
from game.saves.settings import Settings, load_settings
from game.saves.store import Store

pytestmark = pytest.mark.usefixtures("pack_size")

PACKS = ["with-id", "no-id", "no-manifest", "twin-names", "twin-ids", "single.xml"]
# The heights of each pack's won room, and of the one that is begun.
PLAYED = {"with-id": (2.5, 3), "no-id": (4, 4.5), "no-manifest": (5.5, 6), "twin-names": (7.5, 7), "twin-ids": (8, 8.5)}
BEGUN_ANGLE = 77.25
# Campaign rooms whose pieces have changed since. Their old moves lead nowhere, but their wins stand.
REDESIGNED = {
    "one-step-back",
    "plait",
    "watch-your-back",
    "give-and-take",
    "right-on-track",
    "cut-to-fit",
    "over-the-hill",
    "breaking-ranks",
    "changing-lanes",
    "common-ground",
    "sorting-office",
    "wiretap",
    "bridge-party",
    "dish-of-the-day",
    "slingshot",
    "early-leavers",
    "pecking-order",
    "foot-in-the-door",
    "toll-road",
    "burning-bridges",
    "lean-on-me",
    "eye-of-the-needle",
    "grand-optic",
    "stop-the-clock",
}


class Released:
    def __init__(self, folder):
        with tarfile.open(CASES / "saves-0.1" / "played.tar.xz") as archive:
            archive.extractall(folder, filter="data")
        self.home = folder / "home"
        self.packs = folder / "packs"
        reopened = json.loads((folder / "reopened.json").read_text())
        self.expected = reopened["packs"]
        for name in PACKS:
            saves = self._saves_of(PurePosixPath(reopened["played in"], name))
            if saves.exists():
                saves.rename(self._saves_of((self.packs / name).resolve()))

    def _saves_of(self, path):
        return self.home / "saves" / hashlib.sha256(str(path).encode()).hexdigest()[:20]

    def open(self, name):
        return Sitting(None if name == "campaign" else self.packs / name, self.home)

    def assert_follows(self, name, path=None):
        won, begun = PLAYED[name]
        for _ in range(2):
            sitting = Sitting(path or self.packs / name, self.home)
            assert sitting.won_heights == {won}
            assert (sitting.angle(won), sitting.angle(begun)) == (45, BEGUN_ANGLE)
            assert sitting.heights[sitting.current] == begun


@pytest.fixture
def released(tmp_path):
    return Released(tmp_path)


def described(progress):
    """In the form of reopened.json."""

    def moment(each, puzzle):
        return [{puzzle.pieces[index].id: pose for index, pose in each.poses.items()}, each.states]

    rooms = []
    for at, puzzle in enumerate(progress.puzzles):
        game = progress.game(at)
        rooms.append(
            {
                "won": progress.is_won(at),
                "solved": game.solved,
                "now": moment(game.snapshot(), puzzle),
                "undo": [moment(each, puzzle) for each in game.history.undoable],
                "redo": [moment(each, puzzle) for each in game.history.redoable],
                "miniature": moment(progress.miniature(at).snapshot(), puzzle),
            }
        )
    whole = {"current": progress.current, "discovered": sorted(progress.discovered), "rooms": rooms}
    return json.loads(json.dumps(whole))


def test_a_finished_campaign_opens_whole_and_again(released):
    expected = released.expected["campaign"]
    for _ in range(2):
        sitting = released.open("campaign")
        opened = described(sitting)
        assert (opened["current"], opened["discovered"]) == (expected["current"], expected["discovered"])
        rooms = zip(sitting.puzzles[:60], opened["rooms"][:60], expected["rooms"], strict=True)
        assert {puzzle.id for puzzle, room, saved in rooms if room != saved} == REDESIGNED
        assert sitting.wins == 60
        assert not any(map(sitting.is_only_shown, range(60)))
        assert sitting.store.trouble is None


@pytest.mark.parametrize("name", PACKS)
def test_each_pack_opens_whole_and_again(released, name):
    for _ in range(2):
        sitting = released.open(name)
        assert described(sitting) == released.expected[name]
        assert sitting.store.trouble is None
    assert sitting.wins == 1


def test_the_settings_open_whole(released):
    assert load_settings(Store(released.home)) == Settings(volume=0.3, text_scale=1.3, snap=True, keys={"UNDO": 117})


def test_playing_on_keeps_the_history_and_leaves_the_old_saves_as_they_were(released):
    before = contents_of(released.home / "saves")
    sitting = released.open("no-id")
    game = sitting.game(1)
    game.history.redo()
    sitting.save(1, game)
    sitting.win(5)
    again = released.open("no-id").game(1)
    assert (len(again.history.undoable), len(again.history.redoable)) == (71, 49)
    assert (again.history.undoable, again.history.redoable) == (game.history.undoable, game.history.redoable)
    assert contents_of(released.home / "saves") == before


def test_a_win_made_after_going_back_to_the_old_release_is_found(released, tmp_path_factory):
    aside = tmp_path_factory.mktemp("aside")
    wins = {path: aside / str(number) for number, path in enumerate((released.home / "saves").rglob("*-won.*"))}
    for path, hidden in wins.items():
        path.rename(hidden)
    assert released.open("no-id").win(5).won_heights == {5}
    for path, hidden in wins.items():
        hidden.rename(path)
    assert released.open("no-id").won_heights == {4, 5}


def test_chapters_swapped_before_the_first_start_are_put_right(released):
    write_manifest(released.packs / "twin-names", ["easy/01.xml", "hard/01.xml"])
    released.assert_follows("twin-names")


@pytest.mark.parametrize("name", ["with-id", "no-id", "no-manifest", "twin-ids"])
def test_files_that_swapped_names_before_the_first_start_are_put_right(released, name):
    swap(released.packs / name / "a.xml", released.packs / name / "c.xml")
    released.assert_follows(name)


def test_a_twin_added_in_front_gets_nothing(released):
    write_room(released.packs / "twin-ids" / "0.xml", 12, 'id="twin"')
    released.assert_follows("twin-ids")
    assert released.open("twin-ids").angle(12) == 20


def test_the_win_of_a_deleted_twin_goes_to_no_other(released):
    (released.packs / "twin-ids" / "a.xml").unlink()
    sitting = released.open("twin-ids")
    assert (sitting.wins, sitting.angle(8.5), sitting.angle(9)) == (0, BEGUN_ANGLE, 20)


@pytest.mark.parametrize("name", PLAYED)
def test_an_edited_puzzle_keeps_its_win(released, name):
    edit(released.packs / name / ("hard/01.xml" if name == "twin-names" else "a.xml"))
    released.assert_follows(name)


@pytest.mark.parametrize("name", ["no-id", "no-manifest", "twin-names"])
@pytest.mark.parametrize("transfer", [shutil.move, shutil.copytree])
@pytest.mark.parametrize("attributes", ["", 'id="new"'])
def test_a_pack_that_went_elsewhere_before_the_first_start_finds_its_progress(released, name, transfer, attributes):
    write_manifest(released.packs / name, attributes=attributes)
    transfer(released.packs / name, released.packs / "elsewhere")
    released.assert_follows(name, released.packs / "elsewhere")


def test_a_pack_that_was_given_an_id_finds_its_progress(released):
    write_manifest(released.packs / "no-manifest", attributes='id="new"')
    released.assert_follows("no-manifest")


def test_old_names_are_not_read_again_when_an_id_is_added_later(released):
    pack = released.packs / "no-manifest"
    (pack / "a.xml").unlink()
    released.open("no-manifest")
    write_room(pack / "a.xml", 12)
    write_manifest(pack, attributes='id="new"')
    assert released.open("no-manifest").wins == 0


def test_a_single_file_is_followed_to_another_name_and_into_a_pack(released):
    (released.packs / "new").mkdir()
    shutil.copy(released.packs / "single.xml", released.packs / "new")
    write_manifest(released.packs / "new", attributes='id="new"')
    (released.packs / "single.xml").rename(released.packs / "renamed.xml")
    assert (released.open("new").wins, released.open("renamed.xml").wins) == (1, 1)


def test_an_unrelated_pack_with_the_same_names_and_one_same_puzzle_gets_nothing(released):
    other = released.packs / "other"
    write_room(other / "b.xml", 12)
    write_room(other / "c.xml", 13)
    shutil.copy(released.packs / "no-id" / "a.xml", other)
    sitting = released.open("other")
    assert (sitting.wins, sitting.current, sitting.angle(12)) == (0, None, 20)


def test_a_small_save_opens_whole(user_folders):
    shutil.copytree(CASES / "saves-0.1" / "home", user_folders)
    sitting = Sitting(CASES / "saves-0.1" / "pack", user_folders)
    game = sitting.game(1)
    assert (sitting.current, sitting.is_won(0), len(game.history.undoable), sitting.store.trouble) == (1, True, 1, None)
    assert (game.board.poses[0].angle, game.machinery.states[0][0]) == (0.5, pytest.approx(0.25))
    assert game.play(Rotate("l", 1)) is None


def test_an_old_win_stays_earned_when_the_answer_is_played(released):
    sitting = released.open("no-id")
    at = sitting.heights.index(PLAYED["no-id"][0])
    game = sitting.game(at)
    game.history.is_shown = True
    sitting.record_win(at, game)
    assert sitting.store.flush()
    assert not sitting.is_only_shown(at)
    assert not released.open("no-id").is_only_shown(at)
