import pickle
import random
from dataclasses import replace

import pytest
from helpers import room

from game.puzzle.pieces.plates import Mirror
from game.puzzle.pieces.walls import Ice

DERIVED = ("bodies", "index_of", "movable", "chambers", "room_numbers", "optical_rooms")
BOXES = """
<mirror x="1" y="1" allow="move"/><chamber id="a" x="9" y="9"><ice x="1" y="1"/></chamber><wall x="2" y="2"/>
<chamber id="b" x="20" y="9" ring="terminal" terminal="3,3"><ring x="9" y="9" allow="move"/></chamber>
"""


def random_edit(rng, pieces):
    """The pieces after one is added, changed or removed, as the editor does it."""
    pieces = list(pieces)
    index = rng.randrange(len(pieces))
    name = rng.choice([f"p{rng.random()}"] * 9 + ["twin"])
    new = rng.choice([Mirror, Ice])(id=name, x=1, y=2, allow=rng.randrange(2), room=rng.choice(["", "a", "b"]))
    roll = rng.random()
    if roll < 0.3:
        pieces.append(new)
    elif pieces[index].holds_room:
        pieces[index] = replace(pieces[index], zoom=rng.uniform(2, 9))
    elif roll < 0.7:
        pieces[index] = pieces[-1]
        pieces.pop()
    else:
        pieces[index] = rng.choice([new, replace(pieces[index], x=rng.random())])
    return pieces


@pytest.mark.parametrize("seed", range(40))
def test_a_patched_puzzle_equals_one_built_afresh(seed):
    rng = random.Random(seed)
    puzzle = room(BOXES)
    for _ in range(30):
        pieces = puzzle.pieces
        for _ in range(rng.randint(1, 3)):
            pieces = random_edit(rng, pieces)
        old = dict(enumerate(puzzle.pieces))
        changed = {index: piece for index, piece in reversed(list(enumerate(pieces))) if old.get(index) is not piece}
        fields = rng.choice([{}, {}, {"title": "New"}, {"width": rng.uniform(30, 40)}])
        before = puzzle
        puzzle = puzzle.with_pieces(changed, len(pieces), **fields)

        afresh = replace(before, pieces=tuple(pieces), **fields)
        assert puzzle == afresh
        assert list(puzzle.rooms.items()) == list(afresh.rooms.items())
        for name in rng.sample(DERIVED, 5):
            assert getattr(puzzle, name) == getattr(afresh, name)
            assert getattr(before, name) == getattr(replace(before), name)


def test_only_the_bodies_of_changed_pieces_are_made_again():
    before = room(BOXES)
    bodies = before.bodies
    after = before.with_pieces({0: replace(before.pieces[0], x=2)}, len(before.pieces))
    assert [old is new for old, new in zip(bodies, after.bodies, strict=True)] == [False] + [True] * 5


def test_a_puzzle_is_pickled_without_what_it_has_worked_out():
    puzzle = room(BOXES)
    for name in DERIVED:
        getattr(puzzle, name)
    copy = pickle.loads(pickle.dumps(puzzle))
    assert not vars(copy).keys() & set(DERIVED)
    assert (copy, copy.bodies) == (puzzle, puzzle.bodies)
