import pickle
import random
from contextlib import suppress

import pytest
from helpers import FIRST_LIGHT, room

from game.puzzle.model.moves import Rotate, Slide, Stow, Wait
from game.rules.game import Game
from game.rules.moves.ordering import order_moves
from game.rules.replay import replay
from game.rules.time.metering import Stopped
from game.rules.time.simulator import Simulator
from game.solver.budget import Budget

BUSY = (
    FIRST_LIGHT
    + """
<switch id="latch" x="10" y="10" radius="2" latch="true"/><cell id="cell" x="22" y="10" radius="2" drain="1"/>
<door x="16" y="11" wire="latch"/><laser x="2" y="16" period="1" wire="cell"/>
<laser x="22" y="1" angle="90"/><intensifier x="22" y="2" length="1"/>
<ice x="26" y="4" melts="0.5"/><laser x="26" y="0.7" angle="90"/><intensifier x="26" y="2" length="1"/>
<wall x="29" y="4" width="1" height="1"><spring by="-4,0"/></wall>
<mirror x="5" y="13" length="2"><motor turn="360" period="1"/></mirror>
<wall id="stop" x="5" y="8" width="1" height="1" allow="move"/><tray><mirror id="spare" allow="rotate"/></tray>"""
)


def some_move(rng):
    slide = Slide(rng.choice(["stop", "spare"]), rng.uniform(1, 31), rng.uniform(1, 17))
    return rng.choice([slide, slide, Rotate("m", rng.choice([22.5, 45, 67.5])), Stow("spare")])


def some_question(rng, moments):
    """As a function of a simulator, so that it can be put to several."""
    moment = rng.choice(moments)
    steps = [rng.choice([some_move(rng), Wait(rng.uniform(0, 0.7))]) for _ in range(3)]
    move = some_move(rng)
    ticks = rng.randrange(40)
    on = rng.random() < 0.5

    def light(simulator):
        tree, *lit = simulator.light(moment)
        return tree.table.tolist(), lit

    def ordering(simulator):
        index = simulator.puzzle.index_of[move.piece]
        return order_moves(simulator, moment, {index: move.applied_to(moment.poses[index])})

    questions = [
        lambda simulator: simulator.play(moment, steps),
        lambda simulator: simulator.play(moment, steps),
        lambda simulator: simulator.pass_time(moment, ticks),
        lambda simulator: simulator.wait(moment, simulator.puzzle.index_of["latch"], seconds=1),
        lambda simulator: simulator.suppose(moment, {simulator.puzzle.index_of["latch"]: on}),
        lambda simulator: simulator.objection(moment, move),
        lambda simulator: simulator.set_off(moment),
        lambda simulator: simulator.solids(moment, ""),
        light,
    ]
    return rng.choice([*questions, ordering] if isinstance(move, Rotate) else questions)


@pytest.mark.parametrize("seed", range(4))
def test_no_answer_depends_on_what_was_asked_before(seed):
    rng = random.Random(seed)
    puzzle = room(BUSY)
    used = Simulator(puzzle)
    moments = [used.start]
    for _ in range(40):
        with suppress(Stopped):
            some_question(rng, moments)(used.metered_by(Budget(rng.randrange(20_000))))
        question = some_question(rng, moments)
        before = pickle.dumps(moments)
        answer = question(used)
        assert answer == question(Simulator(puzzle))
        assert pickle.loads(before) == moments
        if hasattr(answer, "moment"):
            moments.append(answer.moment)
    assert len({moment.states for moment in moments}) > 3


def test_it_agrees_with_a_game():
    puzzle = room(BUSY)
    steps = [Rotate("m", 67.5), Wait(1), Rotate("m", 45)]
    game = Game(puzzle)
    assert not replay(game, steps)
    outcome = Simulator(puzzle).replay(game.start, steps)
    assert outcome.won == game.solved is True
    assert outcome.moment == game.snapshot()


def test_a_slow_door_is_supposed_fully_open():
    simulator = Simulator(room('<switch id="s" x="3" y="3"/><door x="9" y="9" wire="s" seconds="100"/>'))
    (shut,) = simulator.suppose(simulator.start, {0: False}).phases
    (opened,) = simulator.suppose(simulator.start, {0: True}).phases
    assert shut[1].size == 3
    assert opened[1].size == pytest.approx(0.2)
