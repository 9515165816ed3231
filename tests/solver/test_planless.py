import random
from dataclasses import replace

import pytest
from helpers import CASES, FIRST_LIGHT, ROOT, room

from game.puzzle.packs.opening import open_pack
from game.puzzle.xml.reader import load
from game.rules.time.metering import Stopped
from game.rules.time.simulator import Simulator
from game.solver.budget import Budget
from game.solver.depth.planless import measure_planless
from game.solver.depth.player import Player


def shipped(name):
    (path,) = ROOT.glob(f"puzzles/*/*-{name}.xml")
    return load(path)


def as_measured(path):
    """A campaign room, from before it was redesigned to beat this player."""
    former = CASES / "former" / path.name
    return load(former if former.exists() else path)


def case(name):
    folder = "boards" if name.startswith("board") else "analysis"
    return load(CASES / folder / f"{name}.xml")


def share(puzzle, tries=20):
    return measure_planless(Simulator(puzzle), tries=tries).share


@pytest.mark.parametrize("name", ["dull-eight-lids", "eight-latches", "board-04-b"])
def test_it_wins_what_takes_no_thought(name):
    assert share(case(name)) > 0.6


@pytest.mark.parametrize("name", ["maze-3", "board-12-a", "board-04-c", "slips"])
def test_it_loses_what_takes_a_plan_or_cannot_be_won(name):
    assert share(case(name)) == 0


def test_it_is_as_strong_as_a_simple_player_in_the_plain_rooms_of_the_campaign():
    campaign = [place.path for place in open_pack(None).rooms if place.path.parent.name != "masterworks"]
    simulators = [Simulator(as_measured(path)) for path in campaign]
    plain = [each.puzzle for each in simulators if not each.has_machinery and not each.puzzle.chambers]
    assert sum(share(puzzle, tries=8) for puzzle in plain) / len(plain) > 0.37


def test_it_follows_rings_into_a_chamber():
    vault = """<chamber id="v" x="23" y="11" ring="terminal" terminal="4,3">
    <mirror x="12" y="3" angle="10" allow="rotate"/><target x="12" y="11"/></chamber>"""
    body = '<laser x="2" y="4" angle="60" allow="rotate"/><ring x="14" y="4" radius="0.4"/>' + vault
    assert share(room(body, 'ring="down" down="v"')) > 0.6


def test_a_door_that_shuts_as_the_beam_leaves_its_switch_lets_no_win_through():
    gate = '<switch id="s" x="8" y="10" {}/><door x="16" y="12" width="31.9" wire="s"/>'
    body = FIRST_LIGHT + gate
    assert share(room(body.format(""))) == 0
    assert share(room(body.format('latch="true"'))) > 0.6


@pytest.mark.parametrize(
    "puzzle", [shipped("elbow-room"), shipped("toll-road"), case("board-04-a")], ids=lambda p: p.id
)
def test_its_wins_stand_by_the_real_rules(puzzle):
    simulator = Simulator(puzzle)
    player = Player(simulator, random.Random(0))
    wins = [moment for _ in range(15) if (moment := player.play())]
    assert wins
    for moment in wins:
        assert simulator.wins(moment)
        assert not any(simulator.pose_objection(moment, index, moment.poses[index]) for index in puzzle.movable)


def test_it_goes_by_its_seed_and_not_by_the_stored_answer():
    puzzle = load(CASES / "former" / "04-watch-your-back.xml")
    results = [measure_planless(Simulator(puzzle), seed, tries=30) for seed in range(4)]
    assert results[0] == measure_planless(Simulator(replace(puzzle, solution=None)), 0, tries=30)
    assert len(set(results)) > 1


def test_it_charges_its_budget_and_stops_with_it():
    budget = Budget(200_000)
    with pytest.raises(Stopped):
        measure_planless(Simulator(case("maze-3"), budget))
    assert budget.spent < 250_000


def test_a_room_with_nothing_to_sweep_is_never_won():
    assert share(room(FIRST_LIGHT.replace('allow="rotate"', ""))) == 0
