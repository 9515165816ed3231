"""Which action a key asks for, and which piece it acts on."""

import random

import pygame
import pytest
from helpers import FIRST_LIGHT, game_of

from game.saves.settings import Settings
from game.ui.app.context import ScreenContext
from game.ui.input.bindings import key_name, key_of, rebind
from game.ui.input.controls import REBINDABLE, Action, Scope
from game.ui.input.pad_layout import Pad
from game.ui.input.presses import action_of, bind_by_place, pad_action_of
from game.ui.play.play import Play

IDLE = '<mirror id="idle" x="26" y="14" angle="0" allow="rotate"/>'
BOXED = '<chamber id="c" x="6" y="14"><mirror id="in" x="9" y="9" allow="rotate"/></chamber>'


def pressing(key, mod=0, scancode=0):
    return pygame.Event(pygame.KEYDOWN, key=key, mod=mod, scancode=scancode)


def angles(game):
    return [game.board.poses[index].angle for index in game.puzzle.movable]


def test_a_key_that_the_player_bound_before_the_editor_had_actions_wins():
    settings = Settings(keys={"UP": pygame.K_w, "HINT": pygame.K_F5})
    assert action_of(pressing(pygame.K_w), settings, Scope.PLAY) == Action.UP
    assert action_of(pressing(pygame.K_F5), settings, Scope.PLAY) == Action.HINT
    assert (key_of(Action.WIRE, settings), key_of(Action.TEST, settings)) == (pygame.K_UP, pygame.K_h)


def test_whatever_the_settings_hold_every_action_has_a_key_of_its_own():
    rng = random.Random(1)
    keys = [action.default_key for action in Action] + [pygame.K_SPACE, pygame.K_BACKSPACE, pygame.K_KP_ENTER, ord("x")]
    for _ in range(100):
        settings = Settings(keys={action.name: rng.choice(keys) for action in rng.sample(list(Action), 8)})
        rebound = rng.choice(REBINDABLE)
        key = rng.choice([key for key in keys if key not in (0, pygame.K_ESCAPE)])
        for _ in range(2):
            for action in (*REBINDABLE, Action.BACK):
                for scope in action.scope:
                    assert action_of(pressing(key_of(action, settings)), settings, scope) == action
            rebind(rebound, key, settings)
            assert key_of(rebound, settings) == key


def test_rebinding_restart_leaves_the_editors_keys_alone():
    settings = Settings()
    rebind(Action.RESTART, pygame.K_w, settings)
    assert [key_of(action, settings) for action in (Action.RESTART, Action.WIRE, Action.RAIL)] == [*map(ord, "wwr")]


def test_older_settings_keep_their_keys_on_both_screens():
    settings = Settings(keys={"RESTART": pygame.K_x, "NEXT_ROOM": pygame.K_n})
    for _ in range(2):
        assert action_of(pressing(pygame.K_x), settings, Scope.PLAY) == Action.RESTART
        assert action_of(pressing(pygame.K_x), settings, Scope.EDITOR) == Action.RAIL
        assert action_of(pressing(pygame.K_n), settings, Scope.PLAY) == Action.NEXT_CHAMBER
        rebind(Action.MAP, pygame.K_p, settings)


def test_every_button_in_the_table_asks_for_its_action():
    for action in Action:
        assert all(pad_action_of(part, scope) == action for part in action.pad for scope in action.scope)
    assert pad_action_of(Pad.R3, Scope.EDITOR) == Action.DELETE


def test_on_a_gamepad_an_action_is_named_by_its_button_its_chord_the_menu_or_else_its_key(driver):
    context = ScreenContext(on_gamepad=True)
    actions = (Action.UNDO, Action.REDO, Action.RESTART, Action.WIRE)
    assert [context.name_of(action) for action in actions] == ["Y", "LT+Y", "Start", "Key W"]


def test_commands_ignore_bindings_and_have_names(driver):
    settings = Settings(keys={"UP": pygame.K_d})
    assert action_of(pressing(pygame.K_d, pygame.KMOD_LCTRL), settings, Scope.EDITOR) == Action.DUPLICATE
    assert [key_name(action, settings) for action in (Action.CUT, Action.PREVIOUS_PIECE)] == ["Ctrl+X", "Shift+Tab"]


def test_a_key_rebound_on_a_russian_layout_takes_the_place_of_its_latin_letter(driver, begin, pack):
    begin(pack)
    for text in ("Settings", "Keys", "Up"):
        driver.choose(text)
    driver.send(pygame.KEYDOWN, key=ord("ц"), scancode=pygame.KSCAN_W, mod=0)
    assert driver.window.context.settings.keys == {"UP": pygame.K_w, "WIRE": pygame.K_UP}


def test_a_saved_russian_letter_hides_no_action():
    settings = Settings(keys={"UP": ord("й")})
    event = pressing(ord("й"), scancode=pygame.KSCAN_Q)
    bind_by_place(event, settings)
    assert action_of(event, settings, Scope.PLAY) == Action.UP
    assert action_of(pressing(pygame.K_UP), settings, Scope.PLAY) == Action.TURN_LEFT


@pytest.mark.parametrize(("letter", "action"), [(";", Action.TURN_LEFT), ("/", Action.TURN_LEFT), ("a", Action.SHRINK)])
def test_the_key_in_the_place_of_q_on_greek_hebrew_and_french_layouts(letter, action):
    assert action_of(pressing(ord(letter), scancode=pygame.KSCAN_Q), Settings(), Scope.PLAY) == action


def test_after_a_win_and_an_undo_keys_turn_the_same_piece(driver, play):
    game = play(IDLE + FIRST_LIGHT)
    driver.key("tab", times=2)
    driver.key("q", times=25)
    driver.wait(1)
    assert game.solved
    driver.key("e", times=2)  # the first only skips the celebration
    assert angles(game) == [0, 44]
    driver.key("z")
    driver.click(driver.at(5, 12))
    driver.key("q")
    assert angles(game) == [0, 46]


def test_in_another_room_keys_turn_nothing_until_a_piece_is_selected(driver, play):
    game = play(IDLE + BOXED)
    for name in ("q", "c", "q"):
        driver.key(name)
        driver.wait(1)
    assert angles(game) == [1, 0]
    driver.key("tab")
    driver.key("e")
    assert angles(game) == [1, 359]


@pytest.mark.parametrize(
    ("edited_places", "turned"),
    [((4, 12, 20), [0, 0, 1]), ((20, 12), [1, 0]), ((12, 26), [0, 0]), ((12,), [0])],
)
def test_after_a_reload_keys_turn_the_same_piece_or_none(driver, play, edited_places, turned):
    def mirrors(places):
        return "".join(f'<mirror x="{x}" y="9" angle="0" allow="rotate"/>' for x in places)

    play(mirrors((12, 20)))
    driver.click(driver.at(20, 9))
    reloaded = Play(game_of(mirrors(edited_places)), {})
    reloaded.carry_on_from(driver.screen)
    driver.window.show(reloaded)
    driver.key("q")
    assert angles(reloaded.game) == turned
