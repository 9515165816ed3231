from concurrent.futures import Future

import pygame
import pytest
from helpers import CASES, FIRST_LIGHT, game_of, saved
from waiting import PATIENCE

from game.puzzle.model.moves import Rotate
from game.puzzle.solution_codes import encode
from game.resources import PUZZLES
from game.rules.moves.ordering import order_moves
from game.rules.time.simulator import Simulator
from game.solver.hints.plans import as_it_could_be
from game.solver.proof.advice import Claim
from game.ui.app.search_loading import search_is_ready
from game.ui.input.controls import Action
from game.ui.play import sharing
from game.ui.play.hints import hint_search
from game.ui.play.hints.hint_controller import Offer
from game.ui.play.play import Play
from game.ui.widgets.widget import with_children

THAT_IS_ALL = "Nothing else needs to move."
LEAKY = """<laser x="8" y="16" angle="-90" color="red"/><mirror id="m" x="8" y="9" angle="10" allow="rotate"/>
<cell id="s" x="16" y="3" seconds="1" drain="3"/><door x="22" y="9" angle="90" wire="s"/><target x="28" y="9"/>"""


@pytest.fixture(autouse=True)
def the_search_is_loaded():
    search_is_ready().result(PATIENCE)


def think(driver):
    """No time passes in the room while the search runs."""
    hints = driver.screen.hint_controller
    while hints.search:
        hints.search.outcome.result(PATIENCE)
        driver.wait(0.001, 1)
    return hints


def ask(driver):
    driver.key("h")
    return think(driver)


def play_the_answer(driver, seconds=3):
    driver.key("j")
    driver.key("return")
    think(driver)
    driver.wait(seconds, round(seconds * 10))


def click(driver, text):
    buttons = with_children(driver.screen.widgets())
    driver.click(next(each for each in buttons if getattr(each, "text", "") == text).rect.center)


def place(game, index, ghost):
    for move in order_moves(Simulator(game.puzzle), game.snapshot(), {index: ghost}):
        assert game.play(move) is None


def test_hints_come_in_grades_and_the_answer_can_be_undone(driver, begin, pack):
    begin(pack).play(0)
    play = driver.screen
    words = [ask(driver).words for _ in range(3)]
    assert words == ["<b>Look</b> up.", "Look at this mirror.", "It belongs where the outline is. " + THAT_IS_ALL]
    assert (play.hint_controller.ghost.angle, play.game.board.poses[1].angle) == (45, 20)
    play_the_answer(driver, 6)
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
    play_the_answer(driver)
    assert game.solved


TWO_MIRRORS = """<laser x="2" y="4" color="red"/><wall x="16" y="8" width="12" height="1"/>
<mirror id="a" x="6" y="4" angle="100" allow="rotate"/><mirror id="b" x="6" y="14" angle="100" allow="rotate"/>
<wall x="12" y="4" width="1" height="7"/><target x="20" y="14" needs="red"/>"""


def room(name):
    return next(PUZZLES.glob(f"*/*-{name}.xml"))


def test_asking_again_gives_the_next_piece_and_never_the_answer(driver, play):
    game = play(TWO_MIRRORS)
    told = [(ask(driver).piece, list(driver.screen.hint_controller.ghosts)) for _ in range(5)]
    assert told == [(2, []), (2, [2]), (3, [2, 3]), (3, [2, 3]), (3, [2, 3])]
    driver.wait(2)
    assert not game.history.can_undo
    assert driver.screen.explainer.card.thing is None


def test_a_hint_goes_on_from_what_the_player_has_made_of_the_last(driver, play):
    game = play(TWO_MIRRORS)
    ask(driver)
    first = ask(driver).ghost
    game.play(Rotate("a", first.angle + 180.1))
    assert ask(driver).piece == 3
    game.play(Rotate("b", ask(driver).ghost.angle))
    driver.wait(1)
    assert game.solved


@pytest.mark.parametrize("name", ["burning-bridges", "return-ticket"])
def test_hints_lead_through_a_staged_room_and_say_when_to_wait(driver, begin, undrawn, name):
    application = begin(room(name))
    game = driver.screen.game
    waits = 0
    for _ in range(20):
        hints = ask(driver)
        assert hints.offer is None
        if hints.ghost:
            index = hints.piece
            place(game, index, as_it_could_be(game.puzzle.pieces[index], hints.ghost, game.board.poses[index]))
            waits += "let time run until the" in hints.words
            driver.wait(4 if hints.words.endswith(("again.", THAT_IS_ALL)) else 0.5, 2)
        if game.solved:
            break
    assert game.solved
    assert waits
    assert not application.progress.is_only_shown(0)


@pytest.mark.parametrize("known", ["searched", "not compiled", "no stored solution"])
def test_in_a_dead_end_the_first_hint_offers_the_last_point_that_can_be_won(
    driver, begin, tmp_path, monkeypatch, undrawn, known
):
    text = (CASES / "former" / "23-burning-bridges.xml").read_text()
    if known == "no stored solution":
        text = text[: text.index("<solution>")] + "</puzzle>"
    if known == "not compiled":
        monkeypatch.setattr(hint_search, "search_is_ready", Future)
    (tmp_path / "room.xml").write_text(text)
    monkeypatch.setattr(hint_search, "HINT_WORK", 3 * 10**6)
    begin(tmp_path / "room.xml")
    game = driver.screen.game
    # The last harmless turn is to 80. The next is on the latch too briefly to set it, but would have.
    for angle, seconds in ((20, 1), (80, 1), (33.8, 0.1), (33.9, 2), (70, 1), (124.9, 1)):
        game.play(Rotate("hub", angle))
        driver.wait(seconds, 1)
    lost = game.snapshot()
    hints = ask(driver)
    assert hints.words.startswith("This looks like a dead end: no way to win was found once the marked latch came on.")
    assert (hints.offer, hints.hint.cause) == (Offer.GO_BACK, game.puzzle.index_of["near"])
    assert game.snapshot() == lost
    click(driver, "Go back")
    assert (game.board.poses[1].angle, any(game.machinery.stage)) == (80, False)
    driver.key("z")
    assert game.snapshot() == lost
    play_the_answer(driver, 12)
    assert game.solved


def test_the_whole_answer_waits_for_a_yes(driver, play):
    game = play(FIRST_LIGHT)
    for keys in (["j", "j"], ["j", "escape", "return"], ["j", "q", "z", "return"]):
        for key in keys:
            driver.key(key)
        assert not think(driver).playback.busy
    ask(driver)
    spot = next(each for each in with_children(driver.screen.widgets()) if "whole answer" in each.tip).rect.center
    driver.click(spot)
    driver.click(spot)
    assert not think(driver).playback.busy
    ask(driver)
    click(driver, "Whole answer")
    click(driver, "Play it")
    think(driver)
    driver.wait(3, 20)
    assert game.solved


def test_an_answer_wins_a_paused_room(driver, begin, undrawn, tmp_path):
    begin(saved(tmp_path, LEAKY))
    driver.key("p")
    play_the_answer(driver, 8)
    assert driver.screen.game.solved


def win_by_hand(driver):
    game = driver.screen.game
    game.play(Rotate(game.puzzle.pieces[1].id, 45))
    driver.wait(1, 2)
    assert game.solved


def reopened(driver, begin, application, pack):
    assert application.save()
    application = begin(pack)
    application.play(0)
    return application


@pytest.mark.parametrize(
    ("seconds", "keys"),
    [(3, ""), (3, "rz"), (3, "z.y"), (3, "r.z"), (0.7, "zy"), (0.7, "."), (0.7, "q.e"), (0.7, "q.z")],
)
def test_only_winning_by_hand_turns_a_shown_room_into_an_earned_one(driver, begin, pack, undrawn, seconds, keys):
    """A dot stands for leaving the game and coming back. After the shorter time the light has not held yet."""
    application = begin(pack)
    application.play(0)
    play_the_answer(driver, seconds)
    assert (driver.screen.game.satisfied, driver.screen.game.solved) == (True, seconds > 1)
    for key in keys:
        if key == ".":
            application = reopened(driver, begin, application, pack)
        else:
            driver.key(key)
    driver.wait(1, 2)
    assert driver.screen.game.solved
    assert application.progress.is_only_shown(0)
    assert 3 in application.progress.open_rooms(open_all=False)
    driver.key("r")
    win_by_hand(driver)
    assert not reopened(driver, begin, application, pack).progress.is_only_shown(0)


def test_a_pasted_code_is_shown_but_takes_nothing_from_a_room_that_is_earned(driver, begin, pack, monkeypatch):
    application = begin(pack)
    application.play(0)
    puzzle = driver.screen.game.puzzle
    monkeypatch.setattr(sharing, "from_clipboard", lambda: encode(puzzle, puzzle.solution))
    for is_only_shown in (True, False):
        driver.key("v", mod=pygame.KMOD_CTRL)
        driver.wait(3, 20)
        assert driver.screen.game.solved
        assert application.progress.is_only_shown(0) == is_only_shown
        application = reopened(driver, begin, application, pack)
        assert (application.progress.is_only_shown(0), driver.screen.record.is_earned) == (
            is_only_shown,
            not is_only_shown,
        )
        driver.key("r")
        win_by_hand(driver)
        driver.key("r")


@pytest.mark.parametrize("key", ["j", "i", "n", "b"])
def test_the_corner_button_does_what_it_says_whatever_back_would_end_first(driver, key):
    menus = []
    driver.window.show(Play(game_of(FIRST_LIGHT, 'nudge="Look up."'), {Action.BACK: lambda: menus.append("menu")}))
    corner = driver.screen.hud.tool_rects[0].center
    for name in ("=", "h", key):
        driver.key(name)
    driver.click(corner)
    assert (driver.screen.navigator.is_away, menus) == (False, [])
    driver.key(key)
    driver.click(corner)
    assert menus == ["menu"]


def test_a_hint_is_closed_by_its_button_while_things_are_looked_at(driver, play):
    play(FIRST_LIGHT, 'nudge="Look up."')
    driver.key("h")
    driver.key("i")
    driver.click(next(each for each in with_children(driver.screen.widgets()) if each.tip == "Close (Esc)").rect.center)
    assert not driver.screen.hint_controller.words
