import math
from concurrent.futures import Future

import pytest
from helpers import FIRST_LIGHT, saved

from game.puzzle.model.moves import Rotate
from game.solver.proof.advice import Claim
from game.ui.app.search_loading import search_is_ready
from game.ui.input.controls import Action
from game.ui.play.hints import hint_search

PATIENCE = 300  # seconds, so that a hang fails; nothing depends on how fast the machine is

LEAKY = """<laser x="8" y="16" angle="-90" color="red"/><mirror id="m" x="8" y="9" angle="10" allow="rotate"/>
<cell id="s" x="16" y="3" seconds="1" drain="3"/><door x="22" y="9" angle="90" wire="s"/><target x="28" y="9"/>"""


@pytest.fixture(autouse=True)
def searches_are_limited_by_work_alone(monkeypatch):
    monkeypatch.setattr(hint_search, "LONGEST_SEARCH", math.inf)
    search_is_ready().result(PATIENCE)


def ask(driver):
    """No time passes in the room while the search runs."""
    hints = driver.screen.hint_controller
    driver.key("h")
    if hints.search:
        hints.search.outcome.result(PATIENCE)
        driver.wait(0.001, 1)
    return hints


def test_hints_come_in_grades_and_the_answer_can_be_undone(driver, begin, pack):
    begin(pack).play(0)
    play = driver.screen
    words = [ask(driver).words for _ in range(3)]
    assert words == ["<b>Look</b> up.", "Look at this mirror.", "It belongs where the outline is."]
    assert (play.hint_controller.ghost.angle, play.game.board.poses[1].angle) == (45, 20)
    driver.key("h")
    driver.wait(6, 40)
    assert (driver.screen, play.game.solved) == (play, True)
    driver.key("z")
    assert (play.game.board.poses[1].angle, play.game.history.can_undo) == (20, False)


def test_a_hint_follows_the_stages_and_a_win_stays(driver, begin, tmp_path):
    begin(saved(tmp_path, LEAKY))
    play = driver.screen
    for _ in range(2):
        ask(driver)
        play.game.play(Rotate("m", ask(driver).ghost.angle))
        driver.wait(2, 20)
        assert play.hint_controller.words == ""
    driver.wait(10, 40)
    assert play.game.solved


# No arrangement wins, and the machinery never rests.
HOPELESS = FIRST_LIGHT.replace('needs="red"', 'needs="blue"') + (
    '<mirror x="20" y="16" length="2"><motor turn="360" period="10"/></mirror>'
    '<repeat count="5" x="2" y="16" step="2,0"><switch x="0" y="0"/></repeat>'
    '<solution><wait seconds="600"/></solution>'
)


@pytest.mark.parametrize("compiled", [True, False])
def test_escape_ends_a_search_that_has_no_other_limit(driver, begin, tmp_path, monkeypatch, compiled):
    monkeypatch.setattr(hint_search, "HINT_WORK", 10**15)
    if not compiled:
        monkeypatch.setattr(hint_search, "search_is_ready", Future)
    begin(saved(tmp_path, HOPELESS))
    play = driver.screen
    play.press(Action.HINT)
    search = play.hint_controller.search
    assert play.hint_controller.progress is not None
    driver.key("escape")
    assert (driver.screen, play.hint_controller.progress, play.hint_controller.words) == (play, None, "")
    assert search.outcome.result(PATIENCE) is None


def test_the_stored_solution_serves_until_the_search_is_compiled(driver, begin, pack, monkeypatch):
    monkeypatch.setattr(hint_search, "search_is_ready", Future)
    begin(pack).play(0)
    for _ in range(3):
        hints = ask(driver)
    assert hints.ghost.angle == 45


def test_a_hint_about_another_piece_leaves_the_keys_with_their_own(driver, play):
    game = play(FIRST_LIGHT + '<mirror id="idle" x="26" y="14" angle="0" allow="rotate"/>')
    driver.click(driver.at(26, 14))
    assert ask(driver).piece == 1
    driver.key("q")
    assert (game.board.poses[1].angle, game.board.poses[3].angle) == (20, 1)
    ask(driver)
    driver.key("tab")
    assert driver.screen.piece_controller.selected == 1


# The only way has the mirror at 16,4.
BOARD = """<sockets id="s" points="8,4 16,4 16,10"/><laser x="2" y="4" color="red"/><target x="16" y="16" needs="red"/>
<tray><mirror id="m" length="1.4" angle="45" allow="rotate" angle-step="90" sockets="s"/></tray>"""


def test_an_exact_hint_names_the_mistake_withdraws_it_and_then_gives_what_is_forced(driver, play):
    game = play(BOARD)
    driver.drag(driver.screen.tray.slots[0].center, driver.at(8, 4))
    hints = ask(driver)
    assert (hints.words, hints.claim) == ("No way to win keeps this mirror here.", Claim.MISPLACED)
    driver.key("delete")
    assert (hints.words, hints.piece) == ("", None)
    ask(driver)
    assert (ask(driver).claim, hints.ghost[:2]) == (Claim.FORCED, (16, 4))
    driver.key("h")
    driver.wait(3, 30)
    assert game.solved
