import math
import random

import pytest
from helpers import document, errors_of, game_of, heading, rays_of

from game.optics.fate import MAX_DEPTH, Fate
from game.puzzle.model.moves import Slide

GREEN = '<laser x="2" y="9" color="green"/>'


@pytest.mark.parametrize("seed", range(30))
def test_a_black_hole_deflects_by_its_closed_form(seed):
    rng = random.Random(seed)
    pull, wide = rng.uniform(0.05, 0.6), rng.uniform(1.5, 3.99)
    hole = f'<black-hole x="16" y="{9 - wide}" radius="0.05" pull="{pull}"/>'
    (ray,) = rays_of(GREEN.replace('x="2"', 'x="0"') + hole, 'height="40"')
    (x0, y0), (x1, y1) = ray.path[-2:]
    turned = -math.atan2(y1 - y0, x1 - x0) % math.tau
    assert turned == pytest.approx(2 * math.acos(wide / 4) * pull / (1 - pull), abs=1e-3)
    assert min(math.dist(point, (16, 9 - wide)) for point in ray.path) == pytest.approx(
        4 * (wide / 4) ** (1 / (1 - pull)), rel=0.01
    )
    assert (ray.bent, ray.depth, ray.fate) == (True, 0, Fate.EDGE)


def test_a_black_hole_swallows_near_light_and_leaves_far_light_alone():
    (near,), (far,) = (rays_of(f'{GREEN}<black-hole x="16" y="{y}"/>') for y in (8.3, 4.9))
    assert (near.hit, near.fate, far.bent, far.path) == (1, Fate.ABSORBED, False, [(2, 9), (32, 9)])


@pytest.mark.parametrize("seed", range(30))
def test_curved_light_never_gets_through_a_mirror_however_it_grazes(seed):
    rng = random.Random(seed)
    laser = f'<laser x="11" y="{9 + 10 ** rng.uniform(-6, 0)}" angle="{rng.choice([0, rng.uniform(-20, 0)])}"/>'
    nodes = rays_of(f'{laser}<mirror x="16" y="9" length="32"/><black-hole x="16" y="7" reach="6"/>')
    assert nodes[0].hit == 1
    assert min(y for node in nodes for _, y in node.path) > 9 - 1e-6


@pytest.mark.parametrize(("shape", "focus"), [("convex", 10), ("concave", -10)])
def test_a_lens_has_the_lensmakers_focal_length(shape, focus):
    lens = f'<lens x="10" y="8.98" angle="90" length="0.5" radius="10" thickness="0.01" shape="{shape}"/>'
    out = rays_of(GREEN + lens)[2]
    assert 0.02 / math.tan(math.radians(-heading(out))) == pytest.approx(focus, rel=0.01)


@pytest.mark.parametrize(("angle", "rays"), [(45, 2), (225, 1)])
def test_a_one_sided_mirror_absorbs_on_its_back(angle, rays):
    assert len(rays_of(f'{GREEN}<mirror x="16" y="9" angle="{angle}" one-sided="true"/>')) == rays


def test_a_colour_splitter_parts_colours_at_full_strength():
    root = rays_of('<laser x="2" y="9"/><splitter x="16" y="9" angle="45" reflects="red"/>')[0]
    assert {(n.colors, n.intensity, round(heading(n))) for n in root.children} == {(1, 1, 90), (126, 1, 0)}


def test_intensified_light_is_flagged_and_meets_a_least_intensity():
    game = game_of(f'{GREEN}<target x="25" y="9" min-intensity="2"/><tray><intensifier id="i" angle="90"/></tray>')
    assert not game.satisfied
    game.play(Slide("i", 9, 9))
    game.advance(0)
    assert [(node.intensity, node.intensified) for node in game.lighting.tree.nodes] == [(1, False), (2, True)]
    assert game.satisfied


NEST = """<laser x="2" y="9"/><ring x="9" y="9"/>
<chamber id="a" x="20" y="14" {a}><chamber id="b" x="9" y="9" {b}><laser x="2" y="2" angle="90"/><ring x="2" y="9"/>
</chamber></chamber><chamber id="c" x="20" y="4" ring="terminal" terminal="5,5"/>"""


def test_light_climbs_and_descends_to_a_terminal_on_its_old_heading():
    nodes = rays_of(NEST.format(a="", b=""), 'ring="down" down="c"')
    out = {(node.room, node.start, round(heading(node))) for node in nodes if node.parent is not None}
    assert out == {(3, (5, 5), 0), (3, (5, 5), 90)}


def test_a_route_stops_climbing_at_the_first_terminal():
    nodes = rays_of(NEST.format(a='ring="terminal" terminal="1,1"', b=""), 'ring="down" down="c"')
    assert {(node.room, node.start) for node in nodes if node.parent is not None} == {(3, (5, 5)), (1, (1, 1))}


@pytest.mark.parametrize(
    ("top", "message"),
    [
        ("", "reaches no terminal"),
        ('ring="down" down="a"', "whose ring type is up"),
        ('ring="down" down="b"', "does not stand directly"),
        ('ring="terminal" terminal="9,9.5"', "on top of the ring"),
        ('ring="terminal" terminal="99,9"', "outside its room"),
        ('ring="terminal"', "does not say where"),
    ],
)
def test_a_broken_route_is_a_load_error(top, message):
    assert message in errors_of(document(NEST.format(a="", b=""), top))[0]


def test_a_loop_of_rings_ends_at_the_depth_cap():
    nodes = rays_of(f'{GREEN}<ring x="9" y="9"/>', 'ring="terminal" terminal="5,9"')
    assert (len(nodes), nodes[-1].fate) == (MAX_DEPTH, Fate.DEPTH_CAP)
