import pymunk
from helpers import CASES
from timing import command, show

from game.cli.commands.bench import median_ms
from game.puzzle.xml.reader import load
from game.rules.game import Game


def pymunk_tracer(puzzle):
    """The plainest way to trace mirrors with pymunk, as a yardstick that shares the machine's noise."""
    laser, *mirrors = puzzle.pieces
    space, everything = pymunk.Space(), pymunk.ShapeFilter()
    for mirror in mirrors:
        ends = (mirror.start.to_world(side * mirror.length / 2, 0) for side in (-1, 1))
        space.add(pymunk.Segment(space.static_body, *ends, 0))

    def trace():
        point, heading, rays = pymunk.Vec2d(laser.x, laser.y), pymunk.Vec2d(1, 0).rotated_degrees(laser.angle), 1
        while hit := space.segment_query_first(point + heading * 1e-6, point + heading * 40, 0, everything):
            point, heading, rays = hit.point, heading - hit.normal * 2 * heading.dot(hit.normal), rays + 1
        return rays

    return trace


def run(_):
    campaign = command("bench", "--json")[1]
    worst = [max(campaign, key=lambda entry: entry[key]) for key in ("move_ms", "frame_ms")]
    for entry in command("bench", CASES / "bench", "--json")[1] + worst:
        show(f"{entry['id']}: trace, move, frame", "{trace_ms:.4f}, {move_ms:.3f}, {frame_ms:.2f} ms".format(**entry))
    stairs = load(CASES / "bench" / "stairs.xml")
    ours, theirs = Game(stairs).lighting.scene.trace, pymunk_tracer(stairs)
    assert len(ours()) == theirs()
    show("stairs, against a pymunk loop", f"{median_ms(theirs) / median_ms(ours):.1f} times as fast")
