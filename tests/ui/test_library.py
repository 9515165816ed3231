import shutil
from threading import Event
from zipfile import ZipFile

import pygame
import pytest
from helpers import FIRST_ANSWER, FIRST_LIGHT, document, room

from game.cli import main
from game.puzzle.packs.opening import open_pack
from game.puzzle.puzzle_codes import code_of
from game.puzzle.solution_codes import encode
from game.saves.finding.loaded_rooms import RoomLoader
from game.saves.library.kinship import Kinship, kinship
from game.saves.library.parcels import PackLabel, parcel_at
from game.saves.library.shelf import Match, Shelf
from game.saves.pack_folder import is_campaign
from game.saves.progress import Progress
from game.saves.store import Store
from game.ui.app.search_loading import search_is_ready
from game.ui.app.window import Window
from game.ui.input.clipboard import from_clipboard, to_clipboard
from game.ui.library.library_screen import LibraryScreen
from game.ui.menus.question import Question
from game.ui.menus.title import FrontTitle, PackTitle

DAWN = 'id="dawn" title="Dawn" author="Mira"'


def puzzle_text(number):
    return document(FIRST_LIGHT + FIRST_ANSWER, f'width="{30 + number}"')


@pytest.fixture
def send(tmp_path_factory):
    """Makes a zip, as another person would."""

    def zipped(attributes, rooms=(1, 2), name="sent.zip"):
        path = tmp_path_factory.mktemp("downloads") / name
        with ZipFile(path, "w") as archive:
            if attributes is not None:
                archive.writestr("pack.xml", f'<pack format="1" {attributes}/>')
            for at, number in enumerate(rooms):
                archive.writestr(f"{at}.xml", puzzle_text(number) if number else "<puzzle format='1'><mirorr/>")
        return path

    return zipped


@pytest.fixture
def shelf(user_folders):
    return Shelf(Store(user_folders))


@pytest.fixture
def application(driver, begin, pack):
    driver.window.native.size = (800, 500)
    started = begin(pack)
    driver.window.context.settings.reduced_motion = True
    return started


def install(shelf, path):
    parcel = parcel_at(path)
    match = shelf.match(parcel)
    return shelf.open(shelf.put(parcel, match, replacing=match.kinship >= Kinship.NEWER))


def win(progress, at):
    game = progress.game(at)
    progress.record_win(at, game)


def listed(shelf):
    return [(card.label.title, card.label.version, shelf.solved(card)) for card in shelf.cards()]


def label(version="", **fields):
    known = {"title": "Dawn", "id": "dawn", "author": "Mira", "fingerprints": ("a", "b")} | fields
    return PackLabel(version=version, content=repr((version, known)), **known)


@pytest.mark.parametrize(
    ("new", "old", "expected"),
    [
        (label("1.10"), label("1.9"), Kinship.NEWER),
        (label("v2"), label("1.9.9"), Kinship.NEWER),
        (label("1.9"), label("1.10"), Kinship.OLDER),
        (label("1.0"), label("1"), Kinship.CHANGED),
        (label("final"), label("1"), Kinship.CHANGED),
        (label("2"), label(), Kinship.CHANGED),
        (label("1"), label("1"), Kinship.SAME),
        (label("2", title="Dusk", author="MIRA"), label("1"), Kinship.NEWER),
        (label("2", fingerprints=("c",)), label("1"), Kinship.NEWER),
        (label("2", author="Tom"), label("1"), Kinship.NAMESAKE),
        (label("2", author="", fingerprints=("c",)), label("1", author=""), Kinship.NAMESAKE),
        (label("2", id="dusk"), label("1"), Kinship.NONE),
        (label("2", id=""), label("1", id=""), Kinship.NEWER),
        (label("2", id="", fingerprints=("c",)), label("1", id=""), Kinship.NAMESAKE),
        (label("2", id="", author="Tom"), label("1", id=""), Kinship.NONE),
        (label("2", title="Dusk"), label("1", id=""), Kinship.NAMESAKE),
    ],
)
def test_only_a_later_version_of_the_same_work_replaces_without_asking(new, old, expected):
    assert kinship(new, old) is expected


def test_a_dropped_zip_outlives_its_download_and_leads_back_to_the_campaign(driver, application, send):
    file = send(DAWN)
    driver.drop(file)
    assert (type(driver.screen), driver.screen.title) == (PackTitle, "Dawn")
    file.unlink()
    driver.pad(pygame.CONTROLLER_BUTTON_B)
    assert pygame.image.load(application.library.shelf.cover_file(driver.screen.chosen.card)).size == (800, 450)
    driver.pad(pygame.CONTROLLER_BUTTON_A)
    driver.settle()
    driver.choose("Begin")
    assert driver.screen.game.puzzle.width == 31
    application.show_title()
    driver.choose("Back to the campaign")
    driver.settle()
    assert isinstance(driver.screen, FrontTitle)
    assert is_campaign(application.progress.pack.path)


@pytest.mark.parametrize("names", [DAWN, 'title="Dawn"'])
def test_a_newer_version_keeps_the_progress_and_an_older_asks(driver, application, send, names):
    shelf = application.library.shelf
    driver.drop(send(f'{names} version="1.9"'))
    win(application.progress, 1)
    driver.drop(send(f'{names} version="1.10"', rooms=(2, 3, 1)))
    assert (listed(shelf), application.progress.is_won(0)) == ([("Dawn", "1.10", 1)], True)
    for answer, version in [("Keep the one I have", "1.10"), ("Replace it with this one", "1.9")]:
        driver.drop(send(f'{names} version="1.9"'))
        assert driver.screen.title == "An older version"
        driver.choose(answer)
        driver.settle()
        assert listed(shelf) == [("Dawn", version, 1)]


def test_a_strangers_pack_with_the_same_id_takes_neither_place_nor_progress(driver, application, send):
    driver.drop(send(f'{DAWN} version="1"'))
    win(application.progress, 0)
    driver.drop(send('id="dawn" title="Mine" author="Tom" version="2"', rooms=(5, 6)))
    driver.choose("Keep both")
    driver.settle()
    assert sorted(listed(application.library.shelf)) == [("Dawn", "1", 1), ("Mine", "2", 0)]


def test_namesakes_find_their_own_saves_after_both_have_been_removed(shelf, send):
    files = [send(DAWN), send('id="dawn" title="Mine" author="Tom"', rooms=(5, 6))]
    for at, file in enumerate(files):
        win(install(shelf, file), at)
    for card in shelf.cards():
        shelf.remove(card)
    for at, file in reversed(list(enumerate(files))):
        progress = install(shelf, file)
        assert (progress.wins, progress.is_won(at)) == (1, True)


def test_no_pack_can_pose_as_the_campaign(shelf, send):
    progress = install(shelf, send('id="campaign" title="The campaign"'))
    assert progress.saves_folder != "packs/campaign"


@pytest.mark.parametrize("attributes", [DAWN, None])
def test_progress_made_in_a_folder_carries_into_its_zip(user_folders, send, tmp_path, attributes):
    store = Store(user_folders)
    file = send(attributes)
    shutil.unpack_archive(file, tmp_path / "dawn")
    win(Progress(open_pack(tmp_path / "dawn"), store), 1)
    shelf = Shelf(store)
    assert install(shelf, file).is_won(1)
    assert shelf.solved(shelf.cards()[0]) == 1


def test_a_pack_that_does_not_load_changes_nothing_and_says_why(driver, application, send):
    driver.drop(send(f'{DAWN} version="1"'))
    before = driver.screen
    driver.drop(send(f'{DAWN} version="2"', rooms=(1, 0)))
    assert (driver.screen.title, driver.screen.words[:6]) == ("Nothing was added", "1.xml:")
    driver.key("escape")
    assert (driver.screen, listed(application.library.shelf)) == (before, [("Dawn", "1", 0)])


def test_a_dropped_file_is_kept_and_still_reloads(driver, application, tmp_path_factory):
    file = tmp_path_factory.mktemp("work") / "mine.xml"
    file.write_text(puzzle_text(1))
    driver.drop(file)
    win(application.progress, 0)
    file.write_text(puzzle_text(1).replace("width", 'intro="Saved again" width'))
    driver.wait(1, frames=4)
    assert driver.screen.game.puzzle.intro == "Saved again"
    file.unlink()
    application.library.show()
    driver.key("return")
    driver.settle()
    assert (driver.screen.game.puzzle.intro, application.progress.wins) == ("", 1)


def test_removing_asks_first_and_keeps_the_saves(driver, application, send):
    file = send(None)
    driver.drop(file)
    win(application.progress, 0)
    driver.choose("Library")
    driver.key("delete")
    driver.key("return")
    assert len(application.library.shelf.cards()) == 1
    driver.key("delete")
    driver.choose("Remove")
    driver.settle()
    assert driver.screen.entries == []
    driver.drop(file)
    assert [entry.solved for entry in driver.screen.entries] == [1]


def test_packs_dropped_together_all_arrive_and_their_text_stays_text(driver, application, send, user_folders):
    titles = ["../../{x} &lt;b>", "%s\u202e", "مرايا" * 40]
    driver.drop(*(send(f'id="../{at}" title="{title}"', rooms=(at + 1, 9)) for at, title in enumerate(titles)))
    assert {entry.title for entry in driver.screen.entries} == {"../../{x} <b>", "%s", titles[2]}
    assert all(folder.name.isalnum() for folder in (user_folders / "library").iterdir())


def test_a_long_list_scrolls_and_loads_no_rooms(driver, application, send, shelf, monkeypatch):
    shelf.open(shelf.put(parcel_at(send(DAWN)), Match(), replacing=False))
    folder = shelf.cover_file(shelf.cards()[0]).parent
    for number in range(300):
        shutil.copytree(folder, folder.with_name(f"{number:020}"))
    monkeypatch.delattr(RoomLoader, "read")
    driver.choose("Library")
    driver.key("up")
    screen = driver.screen
    assert screen.chosen is screen.entries[300]
    assert screen.list.rect.contains(screen.chosen.rect)
    assert sum("solved" in vars(entry) for entry in screen.entries) < 20


def test_damaged_entries_are_mended_or_can_be_removed(driver, application, send):
    shelf = application.library.shelf
    install(shelf, send(DAWN))
    install(shelf, send('title="Dusk"', rooms=(5, 6)))
    for card in shelf.cards():
        cover = shelf.cover_file(card)
        for file in [cover, *cover.parent.glob("card.*" if card.label.id else "*")]:
            file.write_text("rubbish")
    driver.choose("Library")
    assert [entry.title for entry in driver.screen.entries] == ["Dawn", "A damaged entry"]
    driver.key("down")
    driver.key("return")
    driver.settle()
    assert driver.screen.title == "It cannot be opened"
    driver.key("return")
    driver.key("delete")
    driver.choose("Remove")
    driver.settle()
    assert [entry.title for entry in driver.screen.entries] == ["Dawn"]


def test_a_puzzle_is_copied_pasted_and_kept_with_its_progress(driver, application):
    application.play(0)
    driver.key("escape")
    driver.choose("Copy this puzzle")
    to_clipboard(f"try this! {from_clipboard()}")
    driver.key("v", pygame.KMOD_LCTRL)
    driver.settle()
    assert driver.screen.game.puzzle.solution is None
    driver.key("q", times=25)
    driver.wait(2)
    assert driver.screen.game.solved
    driver.key("return", times=2)
    driver.settle()
    application.show_home()
    driver.key("v", pygame.KMOD_LCTRL)
    driver.settle()
    assert (driver.screen.game.solved, listed(application.library.shelf)) == (True, [("0", "", 1)])


def test_a_pasted_puzzle_gets_its_answer_from_the_solver(driver, application):
    search_is_ready().result()
    to_clipboard(code_of(room(FIRST_LIGHT + FIRST_ANSWER)))
    driver.key("v", pygame.KMOD_LCTRL)
    driver.settle()
    hints = driver.screen.hint_controller
    for key in ("j", "return"):
        driver.key(key)
        while hints.search:
            hints.search.outcome.result()
            driver.wait(0.001, frames=1)
    driver.wait(5, frames=20)
    assert (driver.screen.game.puzzle.solution, driver.screen.game.solved) == (None, True)


def test_a_message_with_both_codes_opens_the_puzzle_and_then_plays_its_solution(driver, application):
    puzzle = room(FIRST_LIGHT + FIRST_ANSWER, 'width="40"')
    to_clipboard(f"{code_of(puzzle)}\nand mine: {encode(puzzle, puzzle.solution)}")
    application.play(0)
    for _ in range(2):
        driver.key("v", pygame.KMOD_LCTRL)
        driver.settle()
    driver.wait(5, frames=20)
    assert (driver.screen.game.puzzle.width, driver.screen.game.solved) == (40, True)


def test_reading_a_pack_can_be_given_up(driver, application, send):
    parcel = parcel_at(send(DAWN))
    is_read = Event()
    title = driver.screen
    application.library.take_in(lambda: is_read.wait() and parcel)
    reading = driver.screen.future
    driver.key("escape")
    is_read.set()
    reading.result()
    driver.settle()
    assert (driver.screen, application.library.shelf.cards()) == (title, [])


def test_a_bad_paste_says_why_and_returns(driver, application):
    driver.choose("Library")
    to_clipboard(code_of(room(FIRST_LIGHT))[:-20])
    driver.key("return")
    driver.settle()
    assert (type(driver.screen), "missing" in driver.screen.words) == (Question, True)
    driver.key("return")
    assert (type(driver.screen), driver.screen.entries) == (LibraryScreen, [])


def test_playing_a_zip_installs_it_and_playing_a_folder_does_not(shelf, send, pack, monkeypatch):
    def run_to_the_first_screen(window):
        while not isinstance(window.screen, FrontTitle | PackTitle | Question):
            window.frame(0.01)
        screens.append(type(window.screen))

    screens = []
    monkeypatch.setattr(Window, "run", run_to_the_first_screen)
    assert (main(["play", str(pack)]), listed(shelf)) == (0, [])
    assert main(["play", str(send(DAWN, rooms=(1, 0)))]) != 0
    assert (main(["play", str(send(DAWN))]), listed(shelf)) == (0, [("Dawn", "", 0)])
    assert screens == [FrontTitle, PackTitle]
