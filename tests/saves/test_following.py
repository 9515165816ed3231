"""Progress follows its puzzle, and a win never lands on another room."""

import random
import shutil

import pytest
from helpers import FIRST_LIGHT, saved
from saving import Sitting, contents_of, edit, swap, write_manifest, write_pack, write_room

from game.resources import PUZZLES
from game.saves.finding import loaded_rooms
from game.wording.sentences import sentence


@pytest.fixture
def start(user_folders):
    return lambda path, forgiving=False: Sitting(path, user_folders, forgiving)


@pytest.fixture
def pack(tmp_path, start):
    """The room of height 2 is won, and that of 3 is begun."""
    folder = write_pack(tmp_path / "pack", {"easy/01.xml": 2, "easy/02.xml": 3, "hard/01.xml": 4, "hard/02.xml": 5})
    start(folder).win(2).turn(3, 70)
    return folder


def assert_followed(sitting):
    assert sitting.won_heights == {2}
    angles = {height: sitting.angle(height) for height in sitting.heights}
    assert angles == dict.fromkeys(sitting.heights, 20) | {2: 45, 3: 70}
    assert sitting.heights[sitting.current] == 3


def renumber(pack):
    (pack / "easy/02.xml").rename(pack / "easy/03.xml")
    (pack / "easy/01.xml").rename(pack / "easy/02.xml")
    write_room(pack / "easy/01.xml", 6)


def renumber_and_retitle(pack):
    renumber(pack)
    write_room(pack / "easy/02.xml", 2, 'title="Two"')
    write_room(pack / "easy/03.xml", 3, 'title="Three"')


CHANGES = {
    "chapters swapped": lambda pack: write_manifest(pack, ["hard/01.xml", "hard/02.xml", "easy/02.xml", "easy/01.xml"]),
    "file renamed": lambda pack: (pack / "easy/01.xml").rename(pack / "easy/first.xml"),
    "folder renamed": lambda pack: (pack / "easy").rename(pack / "simple"),
    "folders swapped": lambda pack: swap(pack / "easy", pack / "hard"),
    "file moved": lambda pack: (pack / "easy/01.xml").rename(pack / "hard/03.xml"),
    "files swapped": lambda pack: swap(pack / "easy/01.xml", pack / "hard/02.xml"),
    "twin added in front": lambda pack: write_room(pack / "basic/01.xml", 6),
    "twin deleted": lambda pack: (pack / "hard/01.xml").unlink(),
    "renumbered": renumber,
    "renumbered and retitled": renumber_and_retitle,
    "puzzle given an id": lambda pack: write_room(pack / "easy/01.xml", 2, 'id="new"'),
    "twin ids": lambda pack: [
        write_room(pack / f"{name}/01.xml", y, 'id="t"') for name, y in [("easy", 2), ("hard", 4)]
    ],
    "pack given an id": lambda pack: write_manifest(pack, attributes='id="new"'),
    "edited": lambda pack: edit(pack / "easy/01.xml"),
    "stray file": lambda pack: (pack / "notes.xml").write_text("<notes/>"),
}


@pytest.mark.parametrize("change", CHANGES)
@pytest.mark.parametrize("transfer", [None, shutil.move, shutil.copytree])
@pytest.mark.usefixtures("pack_size")
def test_progress_follows_a_change_and_the_pack(pack, start, change, transfer):
    CHANGES[change](pack)
    if transfer:
        pack = transfer(pack, pack.with_name("elsewhere"))
    assert_followed(start(pack))
    assert_followed(start(pack))


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.usefixtures("pack_size")
def test_wins_follow_any_series_of_changes(tmp_path, start, seed):
    rng = random.Random(seed)
    heights = (2 + number / 8 for number in range(80))
    folder = write_pack(tmp_path / "pack", {f"{name}.xml": next(heights) for name in "1234"})
    won = set()
    for step in range(15):
        sitting = start(folder)
        assert sitting.won_heights == won & set(sitting.heights)
        if rng.random() < 0.4:
            won.add(height := rng.choice(sitting.heights))
            sitting.win(height)
        first, second = rng.sample([room.path for room in sitting.pack.rooms], 2)
        unused = folder / f"chapter-{step}" / first.name
        unused.parent.mkdir()
        match rng.randrange(6):
            case 0:
                swap(first, second)
            case 1:
                first.write_text(first.read_text().replace("</puzzle>", f'<wall x="30" y="{step + 2}"/></puzzle>'))
            case 2:
                first.rename(unused)
                write_room(first, next(heights))
            case 3:
                second.replace(first)
                write_room(unused, next(heights))
            case 4:
                folder = rng.choice([shutil.move, shutil.copytree])(folder, tmp_path / f"pack-{step}")
            case 5:
                write_manifest(folder, attributes='id="mine"')


def test_a_deleted_rooms_progress_goes_to_no_other_and_waits_for_it(pack, start):
    aside = (pack / "easy/01.xml").rename(pack.parent / "aside.xml")
    assert start(pack).wins == 0
    write_room(pack / "easy/01.xml", 6)
    assert start(pack).wins == 0
    aside.rename(pack / "back.xml")
    assert_followed(start(pack))


def test_a_puzzle_may_be_edited_and_renamed_at_different_times(pack, start):
    edit(pack / "easy/01.xml")
    start(pack)
    (pack / "easy/01.xml").rename(pack / "first.xml")
    assert_followed(start(pack))


@pytest.mark.parametrize("attributes", ['id="first"', 'id="01"', 'title="First"'])
def test_with_an_id_or_a_title_both_may_happen_at_once(pack, start, attributes):
    write_room(pack / "easy/01.xml", 2, attributes)
    start(pack)
    edit(pack / "easy/01.xml")
    renumber(pack)
    assert_followed(start(pack))


def test_a_file_that_holds_another_id_and_another_puzzle_is_another_room(tmp_path, start):
    path = write_room(tmp_path / "a.xml", 2, 'id="one"')
    start(path).win(2)
    assert start(write_room(path, 3, 'id="two"')).wins == 0


def test_identical_puzzles_are_told_apart(tmp_path, start):
    folder = write_pack(tmp_path, {"b.xml": 2, "c.xml": 2})
    start(folder).win(2)
    write_room(folder / "a.xml", 2)
    assert start(folder).won_files == ["b.xml"]
    (folder / "b.xml").rename(folder / "d.xml")
    assert start(folder).won_files == ["d.xml"]
    edit(folder / "d.xml")
    assert start(folder).won_files == ["d.xml"]


def test_files_renumbered_during_play_keep_their_own_progress(pack, start):
    sitting = start(pack)
    renumber(pack)
    assert (sitting.reload(0), sitting.is_won(0), sitting.is_won(1)) == (0, False, True)
    assert sitting.store.flush()
    assert_followed(start(pack))


def test_a_room_that_does_not_load_says_why_and_keeps_its_progress(pack, start):
    text = (pack / "easy/01.xml").read_text()
    (pack / "easy/01.xml").write_text(text.replace("<mirror", "<miror"))
    sitting = start(pack, forgiving=True)
    words = sentence(sitting.load_problem(0))
    assert (words.startswith("This room does not load: "), "miror" in words) == (True, True)
    assert sitting.load_problem(1) is None
    (pack / "easy/01.xml").unlink()
    (pack / "mended.xml").write_text(text)
    assert_followed(start(pack))


def test_a_pack_that_is_moved_away_and_back_brings_its_progress(pack, start):
    away = pack.rename(pack.with_name("away"))
    start(away).win(4).turn(3, 80)
    sitting = start(away.rename(pack))
    assert (sitting.won_heights, sitting.angle(3)) == ({2, 4}, 80)


def test_a_copy_takes_nothing_away_and_its_new_rooms_are_its_own(pack, start, user_folders):
    before = contents_of(user_folders)
    copy = shutil.copytree(pack, pack.with_name("copy"))
    start(copy)
    write_room(copy / "hard/01.xml", 9)
    start(copy).win(9)
    assert before.items() <= contents_of(user_folders).items()
    assert_followed(start(pack))


def test_moves_in_a_room_that_the_original_has_since_replaced_do_not_reach_the_copy(pack, start):
    copy = shutil.copytree(pack, pack.with_name("copy"))
    start(copy)
    write_room(pack / "easy/02.xml", 3, more='<wall x="30" y="3"/>')
    start(pack).win(3)
    sitting = start(copy)
    assert (sitting.won_heights, sitting.angle(3) != 45) == ({2}, True)


@pytest.mark.parametrize("first", [2, 9])
def test_an_unrelated_pack_gets_nothing_even_with_the_same_names_and_one_same_puzzle(pack, start, first):
    other = write_pack(pack.with_name("other"), {"easy/01.xml": first, "easy/02.xml": 7, "hard/01.xml": 8})
    sitting = start(other)
    assert (sitting.wins, sitting.current, sitting.angle(7)) == (0, None, 20)
    sitting.win(8)
    assert_followed(start(pack))


def test_packs_with_different_ids_share_nothing(tmp_path, start):
    for name in ("one", "two"):
        write_manifest(write_pack(tmp_path / name, {"a.xml": 2}), attributes=f'id="{name}"')
    start(tmp_path / "one").win(2)
    assert start(tmp_path / "two").wins == 0


def test_a_pack_cannot_take_over_the_campaigns_progress(tmp_path, start):
    write_manifest(tmp_path, attributes='id="campaign"')
    saved(tmp_path, FIRST_LIGHT, "a.xml", 'id="first-light"')
    start(tmp_path).win(4)
    assert start(None).wins == 0


def test_the_campaign_and_a_copy_of_it_share_nothing(tmp_path, start):
    copy = shutil.copytree(PUZZLES, tmp_path / "copy", ignore=shutil.ignore_patterns("pack.xml"))
    for path, at in [(None, 0), (copy, 1)]:
        sitting = start(path)
        sitting.record_win(at, sitting.game(at))
        assert sitting.store.flush()
    assert (start(None).wins, start(copy).wins) == (1, 1)


@pytest.mark.parametrize("file", ["room-1.xml", "chapter/room-1.xml"])
@pytest.mark.parametrize("as_single_file", [False, True])
@pytest.mark.parametrize("is_edited", [False, True])
@pytest.mark.parametrize("is_copied", [False, True])
def test_progress_made_before_the_editor_gave_an_id_is_kept(
    tmp_path, start, file, as_single_file, is_edited, is_copied
):
    folder = write_pack(tmp_path / "new", {file: 2})
    start(folder / file if as_single_file else folder).win(2)
    if is_edited:
        edit(folder / file)
    write_room(folder / "room-2.xml", 3)
    write_manifest(folder, attributes='id="new"')
    if is_copied:
        assert start(shutil.copytree(folder, tmp_path / "copy")).won_heights == {2}
    assert start(folder).won_heights == {2}


def test_a_single_file_is_followed_but_a_new_puzzle_started_from_it_is_not_won(tmp_path, start):
    path = write_room(tmp_path / "a.xml", 2)
    start(path).win(2)
    assert start(shutil.copy(path, tmp_path / "next.xml")).wins == 0
    assert start(path.rename(tmp_path / "renamed.xml")).wins == 1


@pytest.mark.parametrize("file", ["", "a.xml"])
@pytest.mark.parametrize("order", [("one", "two"), ("two", "one")])
def test_packs_that_swap_places_keep_their_own_progress(tmp_path, start, file, order):
    start(write_pack(tmp_path / "one", {"a.xml": 2}) / file).win(2)
    start(write_pack(tmp_path / "two", {"a.xml": 3}) / file)
    swap(tmp_path / "one", tmp_path / "two")
    assert {name: start(tmp_path / name / file).won_heights for name in order} == {"one": set(), "two": {2}}


@pytest.mark.usefixtures("pack_size")
def test_progress_outlives_the_list_of_rooms(pack, start, user_folders):
    renumber(pack)
    for path in user_folders.rglob("roster.*"):
        path.write_text("")
    assert_followed(start(pack))


def test_opening_an_unchanged_pack_takes_no_fingerprint_and_writes_nothing(pack, start, user_folders, monkeypatch):
    before = contents_of(user_folders)
    with monkeypatch.context() as patch:
        patch.delattr(loaded_rooms, "fingerprint")
        sitting = start(pack)
    assert_followed(sitting)
    assert contents_of(user_folders) == before
