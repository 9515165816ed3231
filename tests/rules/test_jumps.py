import pickle
import random
from unittest.mock import Mock

import pytest
from helpers import FIRST_LIGHT, game_of

from game.puzzle.model.moves import Rotate
from game.rules.game import HOLD_TICKS, Game

# Each of these has the right light for a while, but never for long enough, whatever is done with the mirror.
MIRROR = '<laser x="2" y="2" color="red"/><mirror id="m" x="10" y="2" angle="20" allow="rotate"/>'
TARGET = '<target x="28" y="14"/>'
PULSED = f'{MIRROR}{TARGET}<laser x="20" y="14" period="2" pulse="0.4"/>'
TEASES = [
    PULSED,
    f"""{MIRROR}{TARGET}<cell id="c" x="10" y="8"/>
    <laser x="20" y="14" period="0.7" pulse="0.58" wire="c" invert="true"/>""",
    f'{MIRROR}<laser x="20" y="14"/><target x="28" y="14"><motor by="0,3" period="1" seconds="0.3"/></target>',
    f"""{MIRROR}{TARGET}<laser x="20" y="14"/><door x="24" y="14" angle="90" seconds="0.1" wire="s"/>
    <laser x="2" y="17" period="1.5" pulse="0.4"/><switch id="s" x="6" y="17"/>""",
]
# This one can be won: charge the cell, and the door opens on a pulse that is long enough.
WINNABLE = f"""{MIRROR}{TARGET}<cell id="c" x="10" y="8" seconds="0.5" drain="1"/>
<laser x="20" y="14" period="1" pulse="0.8"/><door x="24" y="14" angle="90" wire="c"/>
<mirror x="20" y="6"><motor turn="360" period="2"/></mirror>"""


class Fidget:
    """Mixes moves and time with every kind of jump."""

    def __init__(self, body, seed):
        self.rng = random.Random(seed)
        self.game = game_of(body)
        self.snapshots = [self.game.snapshot()]
        self.gesture = object()

    def move(self):
        if self.rng.random() < 0.3:
            self.gesture = object()
        self.game.play(Rotate("m", self.rng.choice([20, 45, 45, 45.5])), self.gesture)

    def jump(self):
        game = self.game
        choices = [game.restart, self.reload, lambda: game.history.apply(self.rng.choice(self.snapshots), self.gesture)]
        if game.history.can_undo:
            choices += [game.history.undo] * 2
        if game.history.can_redo:
            choices += [game.history.redo] * 2
        self.rng.choice(choices)()

    def reload(self):
        old = self.game
        now, undoable, redoable = pickle.loads(
            pickle.dumps((old.snapshot(), old.history.undoable, old.history.redoable))
        )
        self.game = Game(old.puzzle)
        self.game.restore(now, solved=old.solved)
        self.game.history.undoable = undoable
        self.game.history.redoable = redoable


def test_tapping_restart_does_not_win():
    game = game_of(PULSED)
    for _ in range(20):
        game.advance(12)
        assert 0 < game.hold < 0.5
        game.restart()


@pytest.mark.parametrize("seed", range(12))
def test_no_mixture_of_jumps_wins_a_room_that_play_cannot(seed):
    fidget = Fidget(TEASES[seed % len(TEASES)], seed)
    longest = 0
    for _ in range(150):
        fidget.rng.choice([fidget.move, fidget.jump, fidget.jump])()
        for _ in range(fidget.rng.randrange(25)):
            fidget.game.advance(1)
            longest = max(longest, fidget.game.hold)
        fidget.snapshots.append(fidget.game.snapshot())
    assert 0.2 < longest < 1


@pytest.mark.parametrize("seed", range(4))
def test_the_hold_is_never_more_than_the_satisfied_time_since_the_last_jump(seed):
    fidget = Fidget(WINNABLE, seed)
    lived = [fidget.game.snapshot()]
    unbroken = 0
    wins = 0
    for _ in range(120):
        if fidget.game.solved:
            wins += 1
            fidget.game.history.apply(fidget.game.snapshot())
            unbroken = 0
        if fidget.rng.random() < 0.4:
            fidget.jump()
            unbroken = 0
            # Poses and machinery come back together, as they once really were.
            assert fidget.game.snapshot() in lived
        else:
            fidget.move()
        for _ in range(fidget.rng.choice([0, 3, 20, 100])):
            fidget.game.advance(1)
            unbroken = unbroken + 1 if fidget.game.satisfied else 0
            assert round(fidget.game.hold * HOLD_TICKS) <= unbroken
        fidget.snapshots.append(fidget.game.snapshot())
        lived.append(fidget.game.snapshot())
    assert wins


def test_a_win_is_not_carried_through_undo_but_is_earned_again():
    game = game_of(FIRST_LIGHT)
    game.on_win.append(win := Mock())
    game.play(Rotate("m", 45))
    game.play(Rotate("m", 45.1))
    game.advance(HOLD_TICKS)
    game.history.undo()
    assert not game.solved
    game.advance(HOLD_TICKS - 1)
    assert (game.satisfied, game.solved) == (True, False)
    game.advance(1)
    assert win.call_count == 2


def test_an_undo_with_nothing_to_undo_leaves_the_hold_alone():
    game = game_of(PULSED)
    game.advance(9)
    game.history.undo()
    game.history.redo()
    assert game.hold == 0.25


@pytest.mark.parametrize(("angle", "solved"), [(45, True), (30, False)])
def test_a_saved_win_counts_only_if_its_light_is_right(angle, solved):
    game = game_of(FIRST_LIGHT)
    game.play(Rotate("m", angle))
    game.restore(game.snapshot(), solved=True)
    assert game.solved == solved


def test_restoring_empties_the_history_so_that_two_lines_of_play_cannot_mix():
    game = game_of(WINNABLE)
    game.play(Rotate("m", 45))
    game.advance(60)
    game.play(Rotate("m", 30))
    game.history.undo()
    game.restore(game.start)
    assert (game.history.can_undo, game.history.can_redo) == (False, False)
