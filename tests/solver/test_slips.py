import random

import pytest
from helpers import CASES, DOCS_EXAMPLES, FIRST_LIGHT, room

from game.puzzle.packs.opening import open_pack
from game.puzzle.xml.reader import load, parse
from game.rules.time.metering import Stopped
from game.rules.time.simulator import Simulator
from game.solver.budget import Budget
from game.solver.slips.slips import find_slips
from game.solver.slips.walls import Walls
from game.wording.sentences import sentence

LASER = '<laser x="2" y="4" color="red"/>'
TARGET = '<target x="20" y="9"/>'
PARTITION = '<wall x="10" y="9" width="1" height="18"/>'
SWITCH = '<switch id="s" x="20" y="15"/><door x="28" y="3" wire="s"/>'
VAULT = '<chamber id="v" x="23" y="11" ring="terminal" terminal="4,3"><target x="18" y="8"/></chamber>'
INTO_THE_VAULT = 'ring="down" down="v"'


def block(attributes="", inside=""):
    return f'<wall x="20" y="9" width="3" height="3" {attributes}>{inside}</wall>'


def found(body, attributes=""):
    slips = find_slips(Simulator(room(body, attributes)))
    assert all(map(sentence, slips.fatal + slips.untidy))
    return [problem.code.value for problem in slips.fatal], [problem.code.value for problem in slips.untidy]


def test_each_slip_is_named_by_its_line():
    slips = find_slips(Simulator(load(CASES / "analysis" / "slips.xml")))
    assert [(problem.place.line, sentence(problem).partition(";")[0]) for problem in slips.untidy + slips.fatal] == [
        (4, 'nothing is wired to "s"'),
        (5, '"door-1" has no wire, so it never opens'),
        (6, 'no piece keeps to the zone "z"'),
        (7, '"target-1" needs blue, which no laser gives'),
        (8, '"target-2" is inside a wall, so no light can reach it'),
    ]


@pytest.mark.parametrize(
    ("body", "code"),
    [
        (LASER + '<target x="20" y="9" needs="red green"/>', "color-not-given"),
        (LASER + TARGET + block(), "target-in-wall"),
        (
            LASER + TARGET + '<wall x="19" y="9" width="2" height="3"/><wall x="21" y="9" width="2" height="3"/>',
            "target-in-wall",
        ),
        (LASER + TARGET + '<tiles x="19" y="8">##\n##</tiles>', "target-in-wall"),
        (LASER + TARGET + PARTITION, "target-cut-off"),
        (LASER + TARGET + '<tiles x="17" y="6" tile="2">.#.\n#.#\n.#.</tiles>', "target-cut-off"),
        (LASER + VAULT, "target-cut-off"),
        (LASER + PARTITION + '<laser x="15" y="2" color="blue"/><target x="20" y="9" needs="red"/>', "color-cut-off"),
        (LASER + '<splitter x="9" y="4"/><target x="20" y="9" min-intensity="1.5"/>', "intensity-out-of-reach"),
        (TARGET, "no-light"),
        ('<laser x="2" y="4" wire="s"/>' + SWITCH + TARGET, "no-light"),
    ],
)
def test_what_makes_a_room_unwinnable(body, code):
    assert found(body) == ([code], [])


@pytest.mark.parametrize(
    ("extra", "code"),
    [
        ('<laser x="20" y="9"/>' + block(), "laser-in-wall"),
        ('<laser x="20" y="9" period="2" delay="1"/><tiles x="19" y="8">##\n##</tiles>', "laser-in-wall"),
        (SWITCH + '<wall x="20" y="15" height="3"/>', "sensor-in-wall"),
        (SWITCH + '<wall x="18" y="9" width="0.2" height="18"/>', "sensor-cut-off"),
        (SWITCH.replace('y="15"', 'y="15" color="blue"'), "sensor-color-not-given"),
        ('<sockets id="b" points="5,9"/>', "unused-sockets"),
        ('<sockets id="b" points="5,9 20,9"/><tray><mirror sockets="b"/></tray>' + block(), "socket-in-wall"),
        ('<cell x="20" y="15"/>', "unused-sensor"),
        ('<ice x="20" y="15"/>', "nothing-to-melt-it"),
        ('<zone id="z" x="5" y="9" width="2" height="2"/><tray><mirror zone="z"/></tray>', "spare-fits-nowhere"),
        (
            '<zone id="z" x="20" y="9" width="3" height="3"/><tray><mirror zone="z"/></tray>' + block(),
            "spare-fits-nowhere",
        ),
        ('<tray><mirror length="40" allow="rotate"/></tray>', "spare-fits-nowhere"),
        ('<repeat count="9" x="20" y="2" step="0,1"><door x="0" y="0"/></repeat>', "unwired-door"),
    ],
)
def test_what_is_only_untidy(extra, code):
    assert found(FIRST_LIGHT + extra) == ([], [code])


@pytest.mark.parametrize(
    "body",
    [
        LASER + TARGET + block('allow="move"'),
        LASER + TARGET + block(inside='<motor by="0,4"/>'),
        LASER + TARGET + block('melts="1"') + "<tray><intensifier/></tray>",
        LASER + TARGET + SWITCH + '<door x="20" y="9" height="3" wire="s"/>',
        LASER + '<target x="20" y="9" needs="dark"/>' + block(),
        LASER + '<target x="20" y="9"><motor by="0,4"/></target>' + block(),
        LASER + '<target x="19.1" y="9"/>' + block(),
        '<laser x="19" y="9"/>' + TARGET + block(),
        '<laser x="19" y="9"/><target x="20" y="9" clear="true"/>' + block(),
        LASER + '<target x="20" y="9" clear="true" min-intensity="2"/>',
        '<laser x="21.5" y="9"/><target x="28" y="9"/>' + block(),
        '<laser x="2" y="4" allow="move"/>' + TARGET + PARTITION,
        LASER + PARTITION + '<target x="20" y="9" allow="move"/>',
        LASER + TARGET + PARTITION.replace("18", "17.9"),
        LASER + '<tray><laser color="blue"/></tray><target x="20" y="9" needs="red blue"/>',
        LASER + '<laser x="2" y="6" color="red"/><target x="20" y="9" needs="red" min-intensity="2"/>',
        LASER + '<intensifier x="9" y="4"/><target x="20" y="9" min-intensity="8"/>',
        '<laser x="2" y="4" wire="s" invert="true"/>' + SWITCH + TARGET,
        LASER
        + TARGET
        + '<zone id="z" x="5" y="9" width="2.5" height="2.5"/><tray><mirror zone="z" allow="rotate"/></tray>',
        LASER + TARGET + '<tray><mirror length="40" allow="resize"/></tray>',
    ],
)
def test_what_only_looks_wrong_raises_no_alarm(body):
    assert found(body) == ([], [])


def test_light_gets_past_walls_by_rings():
    assert found(LASER + '<ring x="6" y="4"/>' + VAULT, INTO_THE_VAULT) == ([], [])
    assert found(LASER + '<ring x="6" y="4"/>' + PARTITION + TARGET, 'ring="terminal" terminal="15,9"') == ([], [])
    assert found(LASER + '<ring x="6" y="4"/>' + block() + TARGET, 'ring="terminal" terminal="19,9"') == ([], [])


def test_the_campaign_the_boards_and_the_manual_have_no_slips():
    paths = [*(place.path for place in open_pack(None).rooms), *(CASES / "boards").glob("*.xml")]
    puzzles = list(map(load, paths))
    assert [puzzle.id for puzzle in puzzles if any(find_slips(Simulator(puzzle)))] == []
    examples = [parse(example.encode(), CASES / "example.xml") for example in DOCS_EXAMPLES]
    assert [puzzle for puzzle in examples if puzzle.solution and find_slips(Simulator(puzzle)).fatal] == []


def test_a_target_that_light_reaches_is_never_called_hopeless():
    rng = random.Random(1)
    lit = 0
    hopeless = 0
    for _ in range(60):
        rows = "\n".join("".join(rng.choices("#.", k=8)) for _ in range(8))
        lines = [f'<tiles x="0" y="0">{rows}</tiles>']
        for _ in range(10):
            # On a grid of halves, much lies flush with the tiles or in their seams.
            x, y, u, v = (rng.randint(2, 14) / 2 for _ in range(4))
            lines.append(f'<target x="{x}" y="{y}" radius="{rng.choice([0.25, 0.5])}"/>')
            if rng.random() < 0.3:
                lines.append(f'<laser x="{u}" y="{v}" angle="{45 * rng.randrange(8)}"/>')
        simulator = Simulator(room("\n".join(lines), 'width="8" height="8"'))
        satisfied = {simulator.puzzle.pieces[index].id for index in simulator.light(simulator.start).satisfied}
        named = {problem.place.piece for problem in find_slips(simulator).fatal}
        assert not satisfied & named
        assert not (satisfied and "" in named)
        lit += len(satisfied)
        hopeless += len(named)
    assert min(lit, hopeless) > 20


def test_the_work_grows_with_the_room_and_can_be_stopped():
    def work(count):
        pair = '<wall x="0" y="0" width="2" height="2"/><target x="0" y="0"/>'
        puzzle = room(f'{LASER}<repeat count="{count}" x="9" y="9" step="3,0">{pair}</repeat>', 'width="4000"')
        simulator = Simulator(puzzle)
        with pytest.raises(Stopped):
            find_slips(simulator.metered_by(Budget(10_000)))
        budget = Budget()
        assert len(find_slips(simulator.metered_by(budget)).fatal) == 1
        return budget.spent

    assert work(800) <= 2.05 * work(400)


def test_walls_that_all_cross_are_not_merged_in_full():
    across = '<repeat count="100" x="60" y="10" step="0,1"><wall x="0" y="0" width="110" height="0.2"/></repeat>'
    upright = '<repeat count="100" x="10" y="60" step="1,0"><wall x="0" y="0" width="0.2" height="110"/></repeat>'
    puzzle = room(LASER + across + upright, 'width="120" height="120"')
    floor = Walls(puzzle, range(1, 201), Budget()).floor_of("")
    # In full there would be a patch of floor for each of 9,801 meshes.
    assert 1 < len(floor.geoms) < 2000
