"""Playing with sockets and steps, by real events."""

import random

import pygame
import pytest

from game.puzzle.model.moves import Swap
from game.rules.game import Game
from game.rules.replay import is_won_by
from game.rules.retracing.retracing import steps_to_this_win

ROW = '<sockets id="s" points="6,9 10,9 14,9 18,9 18,14"/>'
LIGHT = '<laser x="18" y="2" angle="90" color="red"/><target x="28" y="9" needs="red"/>'
SPARE = '<tray><mirror id="spare" length="1.4" angle="45" allow="rotate" angle-step="90" sockets="s"/></tray>'


def plugged(name, x, y=9, more=""):
    free = 'allow="move rotate" angle-step="90" sockets="s"'
    return f'<mirror id="{name}" x="{x}" y="{y}" length="1.4" angle="45" {free} {more}/>'


PAIR = ROW + plugged("a", 6) + plugged("b", 14)


def pose(game, name):
    return game.board.poses[game.puzzle.index_of[name]]


def spots(game, *names):
    return [pose(game, name)[:2] if pose(game, name).placed else "tray" for name in names]


def hold(driver, start, *points):
    driver.point(start)
    driver.send(pygame.MOUSEBUTTONDOWN, pos=start, button=1)
    for point in points:
        driver.point(driver.at(*point))


def let_go(driver):
    driver.send(pygame.MOUSEBUTTONUP, pos=driver.window.context.pointer, button=1)


def wheel(driver, notches):
    driver.send(pygame.MOUSEWHEEL, x=0, y=round(notches), precise_y=notches)


def test_a_dragged_piece_shows_its_light_from_the_nearest_free_socket(driver, play):
    game = play(PAIR + LIGHT)
    hold(driver, driver.at(6, 9), (15.5, 7.5))
    assert (spots(game, "a", "b"), game.satisfied) == ([(18, 9), (14, 9)], True)


def test_a_swap_is_previewed_and_undone_as_one(driver, play):
    game = play(PAIR)
    hold(driver, driver.at(6, 9), (10, 9), (14.3, 9.2))
    assert spots(game, "a", "b") == [(14, 9), (6, 9)]
    let_go(driver)
    driver.key("z")
    assert (spots(game, "a", "b"), game.history.can_undo) == ([(6, 9), (14, 9)], False)


def test_a_piece_that_is_passed_over_stays_where_it_was(driver, play):
    game = play(PAIR)
    driver.drag(*(driver.at(x / 2, 9) for x in range(12, 37)))
    assert (spots(game, "a", "b"), pose(game, "a").angle) == ([(18, 9), (14, 9)], 45)
    driver.key("z")
    driver.key("left")
    driver.key("right", times=3)
    assert spots(game, "a", "b") == [(18, 9), (14, 9)]


def test_a_carry_that_comes_back_leaves_nothing_to_undo(driver, play):
    game = play(PAIR)
    driver.drag(driver.at(6, 9), driver.at(14, 9), driver.at(18, 9), driver.at(6, 9))
    assert (spots(game, "a", "b"), game.history.can_undo) == ([(6, 9), (14, 9)], False)


def test_a_piece_keeps_the_turn_that_it_is_given_on_the_way(driver, play):
    game = play(PAIR)
    hold(driver, driver.at(6, 9), (14, 9))
    wheel(driver, 1)
    driver.point(driver.at(18, 9))
    let_go(driver)
    assert (spots(game, "a", "b"), pose(game, "a").angle) == ([(18, 9), (14, 9)], 135)


def test_a_click_turns_a_step_and_goes_round_a_range(driver, play):
    game = play('<mirror id="m" x="9" y="9" angle="30" allow="rotate" angle-step="30" min-angle="0" max-angle="60"/>')
    angles = []
    for _ in range(3):
        driver.click(driver.at(9, 9))
        angles.append(pose(game, "m").angle)
    assert angles == [0, 60, 30]


def test_a_click_on_a_neighbour_is_not_taken_by_a_knob(driver, play):
    game = play('<sockets id="s" points="9,9 8.2,9.8"/>' + plugged("a", 9) + plugged("b", 8.2, 9.8))
    driver.key("tab")
    driver.click(driver.at(8.2, 9.8))
    assert (pose(game, "a").angle, pose(game, "b").angle) == (45, 315)


def test_keys_wheel_and_handle_go_by_steps_and_skip_those_that_are_blocked(driver, play):
    post = '<wall x="10" y="10" width="0.3" height="0.3"/>'
    game = play(post + '<mirror id="m" x="9" y="9" angle="0" length="4" allow="rotate" angle-step="45"/>')
    driver.key("q")
    assert pose(game, "m").angle == 90
    for _ in range(4):
        wheel(driver, 0.25)
    assert pose(game, "m").angle == 135
    driver.drag(driver.screen.piece_controller.handles(1).turn, driver.at(9.3, 5))
    assert pose(game, "m").angle == 180


def test_sizes_go_by_steps(driver, play):
    game = play('<ball id="b" x="9" y="9" radius="1" allow="resize" size-step="0.75" max-size="3"/>')
    driver.key("d", times=3)
    assert pose(game, "b").size == 2.5
    x, y = driver.screen.piece_controller.handles(0).resize
    driver.drag((x, y), (x - 0.6 * driver.screen.view.camera.scale, y))
    assert pose(game, "b").size == 1.75


def test_the_gamepad_takes_a_spare_and_swaps_it(driver, play):
    game = play(ROW + plugged("a", 10) + SPARE)
    driver.pad(pygame.CONTROLLER_BUTTON_X, pygame.CONTROLLER_BUTTON_X, pygame.CONTROLLER_BUTTON_A)
    assert spots(game, "a", "spare") == [(10, 9), (14, 9)]
    driver.pad(pygame.CONTROLLER_BUTTON_DPAD_LEFT)
    assert ("A", "set it down") in driver.screen.prompts()
    driver.pad(pygame.CONTROLLER_BUTTON_A, pygame.CONTROLLER_BUTTON_DPAD_LEFT)
    assert spots(game, "a", "spare") == [(14, 9), (6, 9)]


def test_a_spare_is_dragged_out_past_a_piece_and_back_again(driver, play):
    game = play(ROW + plugged("a", 10) + SPARE)
    slot = driver.screen.tray.slots[0].center
    driver.drag(slot, driver.at(10, 9), driver.at(17, 13))
    assert (spots(game, "a", "spare"), pose(game, "spare").angle) == ([(10, 9), (18, 14)], 45)
    driver.drag(driver.at(18, 14), driver.at(10, 9), slot)
    assert spots(game, "a", "spare") == [(10, 9), "tray"]


def test_on_a_full_board_keys_put_a_spare_in_place_of_another(driver, play):
    twins = SPARE + SPARE.replace('"spare"', '"twin"').replace("1.4", "1")
    game = play('<sockets id="s" points="9,9"/>' + twins)
    for name in ("tab", "return", "tab", "return"):
        driver.key(name)
    assert spots(game, "spare", "twin") == ["tray", (9, 9)]


@pytest.mark.parametrize("seed", range(3))
def test_however_a_piece_is_carried_only_the_one_that_it_lands_on_moves(driver, play, seed):
    rng = random.Random(seed)
    points = rng.sample([(x, y) for x in range(4, 20, 2) for y in range(4, 14, 2)], 9)
    names = "abcde"
    listed = " ".join(f"{x},{y}" for x, y in points)
    pieces = "".join(plugged(name, *point) for name, point in zip(names, points, strict=False))
    game = play(f'<sockets id="s" points="{listed}"/>{pieces}')
    for _ in range(5):
        before = spots(game, *names)
        start = rng.choice(before)
        *over, end = rng.sample([point for point in points if point != start], 5)
        driver.drag(*(driver.at(*point) for point in (start, *over, end)))
        assert spots(game, *names) == [{start: end, end: start}.get(spot, spot) for spot in before]


def test_a_win_that_took_a_detour_among_machinery_can_be_retraced(driver, play):
    door = '<switch id="w" x="28" y="14"/><door x="3" y="3" wire="w"/>'
    game = play(PAIR + LIGHT + door)
    driver.drag(driver.at(6, 9), driver.at(14, 9), driver.at(10, 9), driver.at(18, 9))
    driver.wait(1)
    assert is_won_by(Game(game.puzzle), steps_to_this_win(game))


def test_a_swap_in_an_answer_shows_both_pieces_on_their_way(driver, play):
    game = play(PAIR)
    hints = driver.screen.hint_controller
    hints.show_solution([Swap("a", "b")])
    driver.wait(0.2)
    assert [6 < ghost.x < 14 for ghost in hints.playback.ghosts.values()] == [True, True]
    driver.wait(1)
    assert spots(game, "a", "b") == [(14, 9), (6, 9)]


def test_sockets_tick_under_a_drag_and_click_at_its_end(driver, play, monkeypatch):
    play(PAIR)
    heard = []
    monkeypatch.setattr(driver.window.context.sounds, "play", heard.append)
    driver.drag(driver.at(6, 9), driver.at(6.5, 9), driver.at(10, 9), driver.at(10.5, 9))
    driver.key("q")
    assert heard == ["grab", "detent", "seat", "detent"]


@pytest.mark.parametrize("reduced", [False, True])
def test_a_piece_settles_unless_motion_is_reduced(driver, play, reduced):
    play(PAIR)
    driver.window.context.settings.reduced_motion = reduced
    driver.key("right")
    pictures = []
    for _ in range(2):
        surface = pygame.Surface(driver.screen.rect.size, depth=32)
        driver.screen.draw(surface)
        pictures.append(pygame.image.tobytes(surface, "RGB"))
        driver.wait(0.5, 2)
    assert (pictures[0] == pictures[1]) == reduced


def test_only_the_selected_pieces_sockets_are_offered(driver, play):
    play(PAIR + '<sockets id="other" points="24,4"/>')

    def plates():
        surface = pygame.Surface(driver.screen.rect.size, depth=32)
        driver.screen.draw(surface)
        rects = [pygame.Rect(0, 0, 30, 30).move_to(center=driver.at(*point)) for point in ((18, 14), (24, 4))]
        return [pygame.transform.average_color(surface, rect) for rect in rects]

    own, other = plates()
    driver.key("tab")
    assert (plates()[0] != own, plates()[1] == other) == (True, True)


def test_light_that_crosses_a_clear_target_arrives_there(driver, play):
    play('<laser x="2" y="9" color="red"/><target x="9" y="9" radius="1" needs="red" clear="true"/>')
    driver.wait(0.1)
    assert [arrival.point for arrival in driver.screen.light.arrivals] == [pytest.approx((8, 9))]
