import math
import subprocess
import sys

import pytest
from helpers import CASES, ROOT, game_of, heading, rays_of

from game.optics.colors import WAVELENGTHS, WHITE
from game.optics.fate import MAX_DEPTH, MAX_RAYS, Fate

GREEN = '<laser x="2" y="9" color="green"/>'
SLAB = 'points="-1,-8 1,-8 1,8 -1,8"'


def test_each_colour_obeys_snells_law():
    inside = rays_of(f'<laser x="10" y="5" angle="30"/><prism x="16" y="9" {SLAB} index="1.6"/>')[0].children
    expected = [math.degrees(math.asin(0.5 / (1.6 + 0.05 * (w**-2 - 0.52**-2)))) for w in WAVELENGTHS]
    assert [heading(node) for node in inside] == pytest.approx(expected)


@pytest.mark.parametrize("glass", ['angle="0"', 'angle="20" dispersion="0"'])
def test_colours_stay_one_ray_until_something_parts_them(glass):
    assert [node.colors for node in rays_of(f'<laser x="2" y="9"/><prism x="16" y="9" {SLAB} {glass}/>')] == [WHITE] * 3


@pytest.mark.parametrize("angle", [0, 17, 30, 60])
def test_glass_of_index_one_bends_nothing(angle):
    nodes = rays_of(f'<laser x="2" y="9"/><prism x="16" y="9" angle="{angle}" index="1" dispersion="0"/>')
    assert nodes[-1].end == pytest.approx((32, 9))


@pytest.mark.parametrize("angle", [0, 180, -180, 360])
def test_an_edge_on_mirror_has_no_thickness(angle):
    assert [node.end for node in rays_of(f'{GREEN}<mirror x="16" y="9" angle="{angle}"/>')] == [(32, 9)]


def test_a_grazing_ray_is_reflected():
    assert heading(rays_of(f'{GREEN}<mirror x="16" y="9" angle="0.0001"/>')[1]) == pytest.approx(0.0002)


def test_two_mirrors_in_line_reflect_at_their_joint():
    nodes = rays_of(f'{GREEN}<mirror x="16" y="10" angle="90" length="2"/><mirror x="16" y="8" angle="90" length="2"/>')
    assert nodes[1].end == pytest.approx((2, 9))
    assert (nodes[1].hit, nodes[1].fate) == (0, Fate.ABSORBED)


def test_light_stops_at_the_tip_of_a_prism():
    assert [node.fate for node in rays_of(f'{GREEN}<prism x="16" y="9" angle="180"/>')] == [Fate.CORNER]


@pytest.mark.parametrize("gap", [0, 1e-4, -1e-4])
def test_touching_glass_is_one_interface(gap):
    """In air, the seam would reflect this ray totally."""
    lower = '<prism x="16" y="9" points="-2,-2 2,-2 -2,2" index="1.8"/>'
    upper = f'<prism x="{16 + gap}" y="9" points="2,-2 2,2 -2,2" index="1.8"/>'
    nodes = rays_of(GREEN + lower + upper)
    assert len(nodes) == 4
    assert nodes[-1].end == pytest.approx((32, 9), abs=2e-4)
    assert heading(rays_of(GREEN + lower)[2]) == pytest.approx(-90)


@pytest.mark.parametrize("x", [15, 15.0001, 14.9999])
def test_a_laser_pressed_against_glass_enters_it(x):
    nodes = rays_of(f'<laser x="{x}" y="9" color="green"/><prism x="16" y="9" {SLAB}/>')
    assert [node.end[0] for node in nodes] == pytest.approx([15, 17, 32])


def test_a_mirror_on_a_glass_face_keeps_the_light_inside():
    nodes = rays_of(f'{GREEN}<prism x="16" y="9" {SLAB}/><mirror x="17" y="9" angle="90"/>')
    assert [node.end[0] for node in nodes] == pytest.approx([15, 17, 15, 2])


def test_a_filter_passes_only_its_colours():
    first, second = rays_of('<laser x="2" y="9"/><filter x="16" y="9" angle="60" passes="red blue"/>')
    assert (first.colors, second.colors, second.end) == (WHITE, 0b100001, (32, pytest.approx(9)))


@pytest.mark.parametrize("cap", [0, 3, 8])
def test_internal_reflections_are_capped(cap):
    pipe = '<laser x="2" y="8" angle="45" color="green"/><prism x="3" y="9" points="0,-0.3 28,-0.3 28,0.3 0,0.3"/>'
    nodes = rays_of(pipe, f'max-internal-reflections="{cap}"')
    assert (len(nodes), nodes[-1].fate) == (cap + 2, Fate.REFLECTION_CAP)


def test_light_ends_below_one_256th():
    nodes = rays_of(GREEN + "".join(f'<splitter x="{4 + 2 * at}" y="9" angle="45" length="1"/>' for at in range(12)))
    assert min(node.intensity for node in nodes) == 1 / 256
    assert [node.end[0] for node in nodes if node.fate == Fate.INTENSITY_CAP] == pytest.approx([20])


def test_a_long_corridor_ends_at_the_depth_cap():
    walls = '<mirror x="500" y="8" length="998"/><mirror x="501" y="10" length="998"/>'
    nodes = rays_of(f'<laser x="0.5" y="11" angle="-60"/>{walls}', 'width="1000"')
    assert (len(nodes), nodes[-1].fate) == (MAX_DEPTH, Fate.DEPTH_CAP)


def test_splitter_loops_end_at_the_ray_cap():
    box = '<mirror x="160" y="0" length="320"/><mirror x="160" y="180" length="320"/>'
    box += '<mirror x="0" y="90" angle="90" length="180"/><mirror x="320" y="90" angle="90" length="180"/>'
    inside = '<splitter x="160" y="90" angle="80" length="40"/><ball x="250" y="120" radius="30"/>'
    nodes = rays_of(f'<laser x="9" y="9" angle="25"/><laser x="9" y="99"/>{box}{inside}', 'width="320" height="180"')
    assert len(nodes) == MAX_RAYS
    assert any(node.fate == Fate.RAY_CAP for node in nodes)


def test_an_empty_room_has_no_light():
    assert game_of("").lighting.tree.roots == []


def test_the_tracer_gives_the_same_light_without_the_compiler(monkeypatch):
    command = [sys.executable, ROOT / "main.py", "trace", CASES / "optics" / "mixed-1.xml"]
    compiled = subprocess.run(command, capture_output=True, check=True).stdout
    monkeypatch.setenv("NUMBA_DISABLE_JIT", "1")
    assert subprocess.run(command, capture_output=True, check=True).stdout == compiled


@pytest.mark.parametrize("order", [1, -1])
def test_light_passes_between_two_balls_that_touch(order):
    balls = "".join(['<ball x="5" y="4" radius="1"/>', '<ball x="3" y="4" radius="1"/>'][::order])
    assert [node.end for node in rays_of(f'{balls}<laser x="4" y="7" angle="270"/>')] == [pytest.approx((4, 0))]


@pytest.mark.parametrize(
    ("front", "behind", "leaving"),
    [
        ("mirror", '<wall x="10.5" y="9" width="1"/>', {(WHITE, 1, 180)}),
        ("splitter", '<wall x="10.5" y="9" width="1"/>', {(WHITE, 0.5, 180)}),
        ("splitter", '<filter x="10" y="9" angle="90" passes="red"/>', {(WHITE, 0.5, 180), (1, 0.5, 0)}),
    ],
)
def test_what_reflects_lies_in_front_of_what_it_is_flush_with(front, behind, leaving):
    root = rays_of(f'<laser x="2" y="9"/><{front} x="10" y="9" angle="90"/>{behind}')[0]
    assert ({(n.colors, n.intensity, abs(round(heading(n)))) for n in root.children}, root.hit) == (leaving, 1)


def test_a_ball_can_sit_in_a_hollow_lens():
    nodes = rays_of(
        '<laser x="10.5" y="2" angle="90" color="green"/>'
        '<ball x="10" y="11.075" radius="2"/><lens shape="concave" x="10" y="9" radius="2" length="3"/>'
    )
    assert (len(nodes), heading(nodes[1])) == (4, pytest.approx(heading(nodes[2])))
