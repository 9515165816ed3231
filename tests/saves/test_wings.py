"""Wings open beside the main route, and never hold it up."""

import pytest
from saving import Sitting, write_room

from game.puzzle.errors import PuzzleError
from game.puzzle.model.moves import Rotate
from game.puzzle.packs.opening import open_pack
from game.rules.replay import replay
from game.wording.sentences import sentence


def write_chapters(folder, *chapters):
    """Each is its attributes and how many rooms it has. Files are named by their rooms' numbers."""
    lines = []
    at = 0
    for attributes, count in chapters:
        rooms = ""
        for _ in range(count):
            write_room(folder / f"{at}.xml", 2 + at / 2)
            rooms += f'<room file="{at}.xml" x="{at}" y="0"/>'
            at += 1
        lines.append(f"<chapter {attributes}>{rooms}</chapter>")
    (folder / "pack.xml").write_text("\n".join(['<pack format="1">', *lines, "</pack>"]))
    return folder


def win(progress, *rooms):
    for at in rooms:
        game = progress.game(at)
        replay(game, [Rotate("m", 45)])
        progress.record_win(at, game)
        progress.save(at, game)


@pytest.fixture
def progress(tmp_path, user_folders):
    chapters = ('title="Dawn"', 2), ('after=" dawn "', 3), ('title="Noon"', 4), ('after="./3.XML"', 1)
    return Sitting(write_chapters(tmp_path, *chapters), user_folders)


def test_a_wing_opens_two_rooms_at_a_time_once_its_gate_is_won(progress):
    assert progress.open_rooms(False) == [0, 1, 5]
    win(progress, 0)
    assert progress.open_rooms(False) == [0, 1, 5, 6]
    win(progress, 1)
    assert progress.open_rooms(False) == [0, 1, 2, 3, 5, 6, 7]
    win(progress, 3)
    assert progress.open_rooms(False) == [0, 1, 2, 3, 4, 5, 6, 7, 9]


def test_the_way_on_stays_on_the_main_route_or_in_the_wing(progress):
    win(progress, 0, 1)
    assert (progress.next_after(1, False), progress.next_after(1, True), progress.room_to_continue()) == (5, 5, 5)
    win(progress, 3, 4)
    assert (progress.next_after(4, False), progress.room_to_continue()) == (2, 2)
    win(progress, 2)
    assert (progress.next_after(2, False), progress.room_to_continue()) == (None, 5)


def test_the_ending_does_not_wait_for_wings(progress):
    win(progress, 0, 1, 5, 6, 7)
    assert not progress.finished
    win(progress, 8)
    assert (progress.finished, progress.next_after(8, False)) == (True, None)


def test_a_pack_that_lists_a_wing_first_begins_on_the_main_route(tmp_path, user_folders):
    progress = Sitting(write_chapters(tmp_path, ('after="A"', 1), ('title="A"', 1)), user_folders)
    assert (progress.room_to_continue(), progress.open_rooms(False)) == (1, [1])


@pytest.mark.parametrize(
    ("chapters", "line", "words"),
    [
        (['title="Dawn"', 'after="Dwan"'], 3, 'did you mean "Dawn"'),
        (['title="A"', 'title="a"', 'after="A"'], 4, "more than one"),
        (['title="A"', 'after="spare.xml"'], 3, "not on the map"),
        (['title="A"', 'after="1.xml"'], 3, "could never open"),
        (['after="B"', 'title="B" after="C"', 'title="C" after="B"'], 3, "could never open"),
    ],
)
def test_a_mistaken_wing_is_refused_once_at_its_line(tmp_path, chapters, line, words):
    write_room(tmp_path / "spare.xml", 12)
    with pytest.raises(PuzzleError) as raised:
        open_pack(write_chapters(tmp_path, *((attributes, 1) for attributes in chapters)))
    (problem,) = raised.value.problems
    assert (problem.place.line, problem.place.attribute) == (line, "after")
    assert words in sentence(problem)
