"""Loose solids and indexed ones give the same answers, however they come and go."""

import random

import pytest

from game.geometry.parts import Part, Solid
from game.geometry.solids import Solids


def some_parts(rng):
    x = rng.uniform(0, 30)
    y = rng.uniform(0, 30)

    def point():
        return x + rng.uniform(-2, 2), y + rng.uniform(-2, 2)

    count = rng.choice([0, 1, 1, 1, 1, 3, 3, 60])
    return [Part(tuple(point() for _ in range(rng.choice([1, 2]))), 0.05) for _ in range(count)]


def any_pair_overlaps(first, second):
    return any(mine.overlaps(theirs) for mine in first.lumps for theirs in second.lumps)


@pytest.mark.parametrize("count", [10, 150])
def test_what_a_kept_solid_overlaps_follows_every_change(count):
    rng = random.Random(count)
    probes = [Solid([Part(((rng.uniform(0, 30), rng.uniform(0, 30)),), 5)]) for _ in range(4)]
    solids = Solids()
    expected = {probe: set() for probe in probes}
    found = 0
    for _ in range(400):
        key = rng.randrange(count)
        solid = Solid(some_parts(rng))
        if rng.random() < 0.1:
            solid = Solid([])
            solids.discard(key)
        else:
            solids.put(key, solid.parts)
        if rng.random() < 0.01:
            solids.near((0, 0), 1)
        for probe, keys in expected.items():
            keys.discard(key)
            if any_pair_overlaps(probe, solid):
                keys.add(key)
            assert sorted(solids.overlapped_by(probe)) == sorted(keys)
            assert sorted(solids.overlapped_by(probe, ignoring=key)) == sorted(keys - {key})
            found += len(keys)
    assert found > 400
