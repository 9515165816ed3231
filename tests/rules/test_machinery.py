import gc
import random
from itertools import pairwise
from unittest.mock import Mock

import pymunk
import pytest
from helpers import game_of, objection_words, room

from game.puzzle.model.moves import Rotate, Slide, Stow
from game.rules.verification import verify
from game.wording.sentences import sentence

AIMED = '<laser id="l" x="2" y="9" color="{}" allow="rotate"/>'
RED = AIMED.format("red")
HOT = RED + '<intensifier x="5" y="9" angle="90"/>'
DOOR = '<door id="d" x="20" y="14" wire="s"/>'
AWAY = Rotate("l", 90)


def pose(game, name):
    return game.board.poses[game.puzzle.index_of[name]]


def sensor(game):
    return game.machinery.sensors[game.puzzle.index_of["s"]]


def film(game, name, ticks):
    frames = []
    for _ in range(ticks):
        frames.append(pose(game, name))
        game.advance(1)
    return frames


@pytest.mark.parametrize(("light", "ticks"), [(RED, 120), (HOT, 60), (AIMED.format("red green blue"), 40)])
def test_a_cell_charges_faster_under_stronger_light_and_then_holds(light, ticks):
    game = game_of(f'{light}<cell id="s" x="10" y="9"/>')
    game.advance(ticks - 1)
    assert not sensor(game).on
    game.advance(1)
    game.play(AWAY)
    game.advance(6000)
    assert (sensor(game).on, sensor(game).level) == (True, 1)


def test_a_draining_cell_stays_on_until_it_is_empty():
    game = game_of(f'{RED}<cell id="s" x="10" y="9" drain="1"/>')
    game.advance(200)
    game.play(AWAY)
    game.advance(59)
    assert sensor(game).on
    game.advance(1)
    assert not sensor(game).on


@pytest.mark.parametrize(
    ("kind", "lit_for", "while_lit", "after"),
    [
        ("", 30, True, False),
        ('latch="true"', 30, True, True),
        ('latch="true"', 5, False, False),
        ('color="blue"', 30, False, False),
    ],
)
def test_switches(kind, lit_for, while_lit, after):
    game = game_of(f'{RED}<switch id="s" x="10" y="9" {kind}/>')
    game.advance(lit_for)
    assert sensor(game).on == while_lit
    game.play(AWAY)
    game.advance(60)
    assert sensor(game).on == after


def test_only_intensified_light_melts_and_heat_fades():
    cold, hot = (
        game_of(f'{light}<mirror id="m" x="10" y="9" angle="45" melts="1"/>') for light in (AIMED.format("white"), HOT)
    )
    cold.advance(6000)
    hot.advance(50)
    hot.play(AWAY)
    hot.advance(200)
    hot.play(Rotate("l", 0))
    hot.advance(59)
    assert pose(cold, "m").placed
    assert pose(hot, "m").placed
    hot.advance(1)
    assert not pose(hot, "m").placed
    assert hot.lighting.tree.nodes[-1].end == (32, 9)


def test_a_melted_piece_cannot_be_brought_back():
    game = game_of(f'{HOT}<ice id="i" x="10" y="9" allow="move"/>')
    game.advance(200)
    assert objection_words(game.play(Slide("i", 20, 4))) == "has melted"


def test_a_door_stops_at_an_obstacle_and_goes_on_when_it_is_gone():
    game = game_of(f'{RED}<switch id="s" x="10" y="9"/>{DOOR}<tray><ball id="b" radius="0.5"/></tray>')
    assert objection_words(game.play(Slide("b", 21, 14))) == 'overlaps "d"'
    game.advance(60)
    assert pose(game, "d").size == pytest.approx(0.2)
    game.play(Slide("b", 21, 14))
    game.play(AWAY)
    game.advance(120)
    assert (pose(game, "d").size, game.settled) == (pytest.approx(2, abs=1e-3), True)
    game.play(Stow("b"))
    game.advance(60)
    assert pose(game, "d")[:4] == pytest.approx((20, 14, 0, 3))


def test_wires_drive_lasers_and_motors_and_can_invert():
    driven = '<laser id="off" x="2" y="2" wire="s" invert="true"/>'
    driven += '<mirror id="m" x="20" y="4"><motor by="2@90" turn="90" wire="s"/></mirror>'
    game = game_of(f'{RED}<switch id="s" x="10" y="9"/>{driven}')
    assert len(game.lighting.tree.roots) == 2
    game.advance(90)
    assert (len(game.lighting.tree.roots), pose(game, "m")[:3]) == (1, pytest.approx((20, 6, 90)))


def test_a_fast_motor_cannot_jump_a_thin_piece():
    game = game_of('<mirror id="m" x="5" y="2"><motor by="0,14" seconds="0.05"/></mirror><mirror x="5" y="9"/>')
    game.advance(30)
    assert pose(game, "m").y == pytest.approx(8.9, abs=1e-3)


@pytest.mark.parametrize(
    ("drive", "rest"), [('<spring by="0,-4"/>', (10, 7.3, 0)), ('<hinge turn="-90" pivot="-1.5,0"/>', (8.5, 9.8, -90))]
)
def test_melting_ice_releases_a_piece_which_comes_to_rest(drive, rest):
    game = game_of(f'{HOT}<ice x="10" y="9"/><mirror id="m" x="10" y="11.3">{drive}</mirror>')
    game.play(AWAY)
    game.advance(300)
    assert (game.settled, pose(game, "m").y > 9.8) == (True, True)
    game.play(Rotate("l", 0))
    game.advance(400)
    assert (game.settled, pose(game, "m")[:3]) == (True, pytest.approx(rest))


def test_a_beam_that_shuts_its_own_door_flickers_slowly():
    game = game_of(
        f'{RED}<switch id="s" x="10" y="9"/><door x="6" y="9" angle="90" seconds="0.05" wire="s" invert="true"/>'
    )
    states = []
    for _ in range(600):
        game.advance(1)
        states.append(sensor(game).on)
    assert 20 < sum(a != b for a, b in pairwise(states)) < 60


BUSY = f"""{HOT}<splitter x="8" y="9" angle="45"/><cell id="s" x="8" y="14" drain="2"/>{DOOR}<ice x="14" y="9"/>
<mirror x="14" y="11"><spring by="0,-4"/></mirror><laser x="2" y="2" period="1"/>"""


@pytest.mark.parametrize("seed", range(5))
def test_results_do_not_depend_on_the_frame_rate(seed):
    rng, whole, chopped, left = random.Random(seed), game_of(BUSY), game_of(BUSY), 250
    whole.advance(left)
    while left:
        chopped.advance(ticks := min(rng.randrange(9), left))
        left -= ticks
    assert chopped.snapshot() == whole.snapshot() != whole.start


def test_undo_restores_charge_heat_and_doors_and_the_future_repeats():
    game = game_of(BUSY)
    game.advance(50)
    before = game.snapshot()
    game.advance(200)
    future = game.snapshot()
    game.restore(before)
    game.play(Rotate("l", 0.1))
    game.advance(400)
    game.history.undo()
    assert game.snapshot() == before
    game.advance(200)
    assert game.snapshot() == future
    game.restart()
    assert game.snapshot() == game.start


def test_a_settled_room_costs_no_traces():
    game = game_of(BUSY.replace(' period="1"', ""))
    game.advance(900)
    game.lighting.scene.trace = Mock()
    game.machinery.tick = Mock()
    game.advance(1000)
    assert (game.lighting.scene.trace.call_count, game.machinery.tick.call_count) == (0, 0)


def test_a_laser_pulses():
    frames = film(game_of('<laser id="l" x="2" y="2" period="1" pulse="0.25" delay="0.5"/>'), "l", 150)
    assert [tick for tick, frame in enumerate(frames) if frame.shining] == [*range(30, 45), *range(90, 105)]


@pytest.mark.parametrize(
    "piece",
    [
        '<laser id="p" x="2" y="2" period="1.5" pulse="0.4" delay="{}"/>',
        '<mirror id="p" x="9" y="9"><motor by="3,1" period="3" delay="{}"/></mirror>',
        '<mirror id="p" x="9" y="9"><motor turn="360" period="3" delay="{}"/></mirror>',
        '<mirror id="p" x="9" y="9"><motor by="3,1" seconds="5" delay="{}"/></mirror>',
    ],
)
def test_a_negative_delay_means_already_running(piece):
    head_start, from_rest = film(game_of(piece.format(-4)), "p", 100), film(game_of(piece.format(0)), "p", 340)
    assert head_start == [pytest.approx(frame) for frame in from_rest[240:]]
    assert len(set(head_start)) > 1


@pytest.mark.parametrize("period", ["", 'period="4"'])
def test_a_head_start_stops_at_an_obstacle(period):
    game = game_of(f'<wall x="10" y="9"/><mirror id="m" x="10" y="4"><motor by="0,10" delay="-5" {period}/></mirror>')
    assert [frame.y for frame in film(game, "m", 3)] == pytest.approx([8.45] * 3, abs=1e-3)


def test_a_room_that_is_won_by_a_long_wait_does_not_verify():
    (problem,) = verify(
        room('<laser x="2" y="4" delay="25"/><target x="16" y="4"/><solution><wait seconds="30"/></solution>')
    )
    assert "starts solved" in sentence(problem)


def test_moving_leaves_no_shapes_behind():
    game = game_of('<mirror x="9" y="9"><motor turn="360" period="3"/></mirror>')

    def shapes_after(ticks):
        game.advance(ticks)
        gc.collect()
        return sum(issubclass(type(each), pymunk.Shape) for each in gc.get_objects())  # a dead proxy has no class

    assert shapes_after(10) == shapes_after(200)


def test_states_keep_the_order_and_shape_that_saves_hold():
    game = game_of("""<door id="e" x="20" y="14" wire="z" invert="true"/><switch id="z" x="4" y="4" melts="1"/>
        <laser id="b" x="9" y="2" period="1" delay="-0.1"><motor by="0,1" period="2" delay="0.5"/></laser>
        <cell id="y" x="4" y="8"/><ice id="a" x="14" y="9"/><wall id="c" x="25" y="4"><spring by="0,1"/></wall>""")
    sensors = [(0, False, 0), (0, False, 0)]
    heats = [(0,), (0,)]
    movers = [(6,), (0, -30), (0, 0), (1, 0)]
    assert list(game.machinery.states) == sensors + heats + movers
    assert "".join(each.piece.id for each in game.machinery.mechanisms) == "yzazbbce"


@pytest.mark.parametrize("seed", range(4))
def test_sleeping_changes_nothing(seed):
    rng = random.Random(seed)
    body = '<laser x="1" y="5" period="1"/><switch id="s" x="3" y="5"/>'
    for place in range(6):
        by = f"{rng.uniform(-4, 4)},{rng.uniform(-4, 4)}"
        drive = rng.choice([f'<spring by="{by}"/>', f'<motor by="{by}" wire="s" seconds="0.3"/>'])
        body += f'<wall x="{8 + place % 3 * 2.5}" y="{6 + place // 3 * 2.5}" width="2" height="2">{drive}</wall>'
    sleepy = game_of(body)
    wakeful = game_of(body)
    for _ in range(130):
        wakeful.machinery.states = wakeful.machinery.states
        wakeful.advance(1)
        sleepy.advance(1)
        assert sleepy.snapshot() == wakeful.snapshot()
