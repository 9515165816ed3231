"""Daily and Endless, played through the window."""

from concurrent.futures import Future
from datetime import date
from itertools import pairwise

import pygame
import pytest
from helpers import FIRST_ANSWER, FIRST_LIGHT, document
from waiting import PATIENCE

from game.saves.documents import Document
from game.saves.generated.daily import daily_order
from game.saves.generated.series import Series, Tally
from game.saves.generated.stored_room import Outcome, read_file
from game.saves.store import Store
from game.solver.budget import Budget
from game.solver.jobs import WorkerCrashedError
from game.ui.editor.editor import Editor
from game.ui.endless import room_maker
from game.ui.endless.calendar import Calendar, DayCell
from game.ui.endless.generated_rooms import LevelMenu
from game.ui.endless.making import Making
from game.ui.play.play import Play
from game.wording.generated_files import generate_file

TODAY = date(2031, 3, 4)  # a Tuesday

pytestmark = pytest.mark.usefixtures("undrawn")


class HandWorker:
    """Its jobs end when a test says so, with a room that is won by holding Q."""

    def __init__(self):
        self.jobs = {}

    def submit(self, _, *values):
        self.jobs[values] = Future()
        return self.jobs[values]

    def finish(self, seed, level):
        self.jobs[seed, level].set_result(document(FIRST_LIGHT + FIRST_ANSWER, f'id="{level}-{seed}"'))

    def close(self):
        self.jobs.clear()


@pytest.fixture
def worker(monkeypatch):
    worker = HandWorker()
    monkeypatch.setattr(room_maker, "Worker", lambda: worker)
    return worker


@pytest.fixture
def start(driver, begin, pack, worker):
    """Each call is a new sitting, at one of the title screen's choices."""
    sittings = []

    def start(choice):
        if sittings:
            assert sittings[-1].save()
            worker.close()
        sittings.append(begin(pack))
        sittings[-1].generated_rooms.today = lambda: TODAY
        driver.choose(choice)
        return sittings[-1]

    return start


def finish(driver, worker, seed, level):
    worker.finish(seed, level)
    driver.wait(1)


def press(driver, key):
    driver.key(key)
    driver.wait(0.5)


def win(driver):
    driver.key("q", times=25)
    driver.wait(0.8)
    assert driver.screen.game.solved


def watch_the_answer(driver):
    driver.screen.hint_controller.show_solution(driver.screen.game.puzzle.solution)
    driver.wait(8, 80)
    assert driver.screen.game.solved


def go_on(driver):
    driver.key("return", times=2)  # the first skips the celebration
    driver.wait(2, 20)


def cell(driver, number):
    return next(each for each in driver.screen.widgets() if isinstance(each, DayCell) and each.day.day == number)


def test_a_day_has_its_date_for_a_seed_and_a_week_grows_harder():
    week = [daily_order(date(2031, 3, day)) for day in range(3, 10)]
    assert [order.seed for order in week] == list(range(20310303, 20310310))
    assert [order.level for order in week] == ["easy", "easy", "medium", "medium", "hard", "hard", "expert"]


def test_the_calendar_tells_earned_days_from_shown_ones(driver, start, worker):
    start("Daily")
    press(driver, "return")
    finish(driver, worker, 20310304, "easy")
    win(driver)
    go_on(driver)
    driver.click(cell(driver, 2).rect.center)
    finish(driver, worker, 20310302, "expert")
    watch_the_answer(driver)
    start("Daily")
    solved = {day.day: outcome for day, outcome in driver.screen.month.items() if outcome is not Outcome.UNSOLVED}
    assert solved == {2: Outcome.SHOWN, 4: Outcome.EARNED}


def test_no_input_reaches_a_day_that_has_not_come(driver, start):
    start("Daily")
    calendar = driver.screen
    driver.click(cell(driver, 5).rect.center)
    for key in ("right", "down", "tab", "e"):
        driver.key(key)
    assert (driver.screen, calendar.chosen) == (calendar, TODAY)
    driver.pad(pygame.CONTROLLER_BUTTON_LEFTSHOULDER, pygame.CONTROLLER_BUTTON_DPAD_UP)
    assert (calendar.chosen, len(calendar.month)) == (date(2031, 2, 21), 28)
    driver.pad(pygame.CONTROLLER_BUTTON_A)
    assert driver.screen.words == "Friday 21 February 2031  ·  hard"


def test_a_room_resumes_and_no_later_generator_is_asked_for_it(driver, start, worker):
    start("Endless")
    driver.choose("Hard")
    finish(driver, worker, 1, "hard")
    driver.key("q", times=3)
    start("Endless")
    driver.choose("Hard")
    game = driver.screen.game
    assert (game.puzzle.id, game.board.poses[1].angle, len(game.history.undoable)) == ("hard-1", 23, 3)
    assert (1, "hard") not in worker.jobs


def test_a_win_leads_on_to_a_room_made_meanwhile_and_a_skip_is_not_counted(driver, start, worker):
    start("Endless")
    driver.choose("Easy")
    finish(driver, worker, 1, "easy")
    finish(driver, worker, 2, "easy")
    win(driver)
    go_on(driver)
    assert driver.screen.caption == "Easy 2"
    press(driver, "escape")
    driver.choose("Skip this room")
    finish(driver, worker, 3, "easy")
    watch_the_answer(driver)
    application = start("Endless")
    assert Series(application._store, "easy").tally() == Tally(4, won={1, 3}, earned={1})


def test_making_shows_progress_and_esc_stops_it(driver, start, worker):
    start("Endless")
    driver.choose("Expert")
    shares = []
    for _ in range(3):
        driver.wait(1)
        shares.append(driver.screen.progress)
    assert all(earlier < later < 1 for earlier, later in pairwise(shares))
    driver.key("escape")
    assert (type(driver.screen), worker.jobs[1, "expert"].cancelled()) == (LevelMenu, True)


def test_a_process_that_dies_leads_back_and_the_room_can_be_tried_again(driver, start, worker):
    start("Daily")
    press(driver, "return")
    worker.jobs[20310304, "easy"].set_exception(WorkerCrashedError(-9))
    driver.wait(1)
    assert isinstance(driver.screen, Calendar)
    press(driver, "return")
    finish(driver, worker, 20310304, "easy")
    assert isinstance(driver.screen, Play)


def test_the_editor_gets_a_copy(driver, start, worker, user_folders):
    application = start("Daily")
    press(driver, "return")
    finish(driver, worker, 20310304, "easy")
    press(driver, "escape")
    driver.choose("Edit a copy")
    assert isinstance(driver.screen, Editor)
    copy = driver.screen.draft.path
    text = copy.read_text()
    application.editor_session.close()
    copy.write_text(document(""))
    assert application.save()
    assert read_file(Store(user_folders), daily_order(TODAY)).text == text


@pytest.mark.parametrize("damaged", ["tally", "1-file", "2-file", "1-won"])
def test_a_damaged_file_loses_nothing_else(driver, start, worker, user_folders, damaged):
    application = start("Endless")
    driver.choose("Easy")
    finish(driver, worker, 1, "easy")
    finish(driver, worker, 2, "easy")
    win(driver)
    go_on(driver)
    driver.key("q", times=3)
    assert application.save()
    copies = list((user_folders / "endless" / "easy").glob(f"{damaged}.*"))
    assert len(copies) == 2
    for copy in copies:
        copy.write_text("{")
    application = start("Endless")
    driver.choose("Easy")
    if isinstance(driver.screen, Making):
        finish(driver, worker, 2, "easy")
    assert (driver.screen.caption, driver.screen.game.board.poses[1].angle) == ("Easy 2", 23)
    assert Series(application._store, "easy").tally().earned == {1}


def test_starting_reads_no_generated_save(begin, pack, monkeypatch):
    names = []
    make = Document.__init__
    monkeypatch.setattr(Document, "__init__", lambda self, folder, name: names.append(name) or make(self, folder, name))
    begin(pack)
    assert names and not [name for name in names if name.startswith(("daily", "endless"))]


def test_another_process_makes_the_room_that_the_command_would(user_folders):
    store = Store(user_folders)
    order = daily_order(TODAY)
    maker = room_maker.RoomMaker(store)
    try:
        maker.make(order)
        maker._making[1].result(PATIENCE)
        maker.update()
    finally:
        maker.close()
    assert read_file(store, order).text == generate_file(20310304, "easy", Budget())
