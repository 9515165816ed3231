"""Random edits of rooms with unnamed pieces, repeats, wires, zones, sockets, rails, chambers and solutions."""

import itertools
import random
from collections import Counter
from functools import partial

import pytest
from drafting import afresh, by_id, draft_of, with_ids
from helpers import segments, unmatched

from game.editing.commands import confining, pasting, placing, removing, settings, sockets, wiring
from game.editing.commands.grips import grips_of
from game.editing.commands.moving import Motion, MovingThings
from game.editing.preview import Preview
from game.editing.text.attributes import repeats_round
from game.problems import ProblemError
from game.puzzle.model.areas import AREAS
from game.puzzle.model.piece import Piece
from game.puzzle.model.rails import Rail
from game.puzzle.model.sockets import SocketSet
from game.puzzle.pieces.catalog import PIECES
from game.puzzle.pieces.sensors import Sensor
from game.rules.game import Game

# Ids that differ in case, look like implied ids or copies, or are keywords.
IDS = ["a", "A", "s", "S", "s-1", "s-2", "a-1-2", "switch-1", "Switch-2", "mirror-2", "zone-1", "mirror", "reflection"]
IDS += ["switch", "two words", "chamber-1"]
EDITS = 40
RAIL_SHAPES = ['radius="3"', 'radius="2" sweep="100"', 'points="0,0 4,1"']


def random_room(rng):
    """References are made from the ids that the room turns out to have, and from near misses."""
    ids = rng.sample(IDS, len(IDS))

    def element(depth, in_tray=False):
        tag = rng.choice(["switch", "switch", "cell", "mirror", "mirror", "door", "laser", "zone", "target"])
        if not in_tray and rng.random() < 0.15:
            name = f' id="{ids.pop()}"' if ids and rng.random() < 0.4 else ""
            return f'\n  <sockets{name} points="5,5 7,5 5,7 7,7 9.004,9 11@30"/>'
        if not in_tray and rng.random() < 0.12:
            name = f' id="{ids.pop()}"' if ids and rng.random() < 0.4 else ""
            return f'\n  <rail{name} x="9" y="8" {rng.choice(RAIL_SHAPES)}/>'
        if depth < 2 and rng.random() < 0.25:
            holder = rng.choice(["repeat", "repeat", "repeat"] if in_tray else ["repeat", "repeat", "chamber", "tray"])
            inside = "".join(element(depth + 1, in_tray or holder == "tray") for _ in range(rng.randint(1, 3)))
            attributes = {"repeat": 'count="2" step="0.3,0.2" turn="3"', "chamber": 'x="9" y="9"', "tray": ""}[holder]
            return f"\n<{holder} {attributes}>{inside}\n</{holder}>"
        tag = rng.choice(["mirror", "switch"]) if in_tray else tag
        text = "" if in_tray else f'x="{rng.randint(2, 20)}" y="{rng.randint(2, 12)}" angle="{rng.randrange(360)}"'
        text += f' id="{ids.pop()}"' if ids and rng.random() < 0.4 else ""
        text += {"zone": ' width="3" height="3"', "mirror": ' zone="?zone"', "door": ' wire="?wire"'}.get(tag, "")
        text += ' sockets="?sockets"' if in_tray and tag == "mirror" else ""
        text += ' on-rail="?rail"' if in_tray and tag == "switch" else ""
        motor = '<motor by="0,1" wire="?wire"/>' if tag == "laser" else ""
        return f"\n  <{tag} {text}>{motor}</{tag}> <!-- {tag} -->"

    steps = '\n<rotate piece="?piece" angle="5"/>\n<swap piece="?piece" other="?piece"/>' * 3
    body = "".join(element(0) for _ in range(12))
    return f'<puzzle format="1" requires="?piece mirror reflection">{body}\n<solution>{steps}\n</solution>\n</puzzle>'


def with_references(rng, text, puzzle):
    named = {
        "?zone": [area.id for area in puzzle.areas],
        "?sockets": [each.id for each in puzzle.socket_sets],
        "?rail": [each.id for each in puzzle.rails],
        "?wire": [piece.id for piece in puzzle.pieces if isinstance(piece, Sensor)],
        "?piece": [piece.id for piece in puzzle.pieces],
    }
    for blank, names in named.items():
        names = [name for name in names if " " not in name] or ["nothing"]
        while blank in text:
            words = [rng.choice(names) for _ in range(2 if blank == "?wire" else 1)]
            words = [rng.choice([word, word, word.upper(), word.rpartition("-")[0] or word]) for word in words]
            text = text.replace(blank, " ".join(words), 1)
    return text


def random_command(rng, draft):
    """Also gives the label whose own references it is meant to change."""
    contents = draft.contents
    labels = list(contents.things)
    label = rng.choice(labels)
    room = contents.things[label].room
    some = [label, *(each for each in rng.sample(labels, min(2, len(labels))) if contents.things[each].room == room)]
    node = contents.node_of(label)
    is_piece = isinstance(contents.things[label], Piece)
    motion = Motion((9, 9), (9.5, 9.25), rng.choice([0, 7]), rng.choice([1, 1.1]))
    commands = [
        partial(placing.add, contents, rng.choice([*PIECES, *AREAS, SocketSet, Rail]), room, (5, 5)),
        partial(removing.delete, contents, [label]),
        partial(removing.delete, contents, some),
        partial(placing.toggle_tray, contents, label),
        partial(placing.wrap_in_repeat, contents, some),
        partial(settings.set_text, contents, [node], "id", rng.choice(IDS)),
        partial(settings.set_text, contents, [node], "id", rng.choice([*IDS, None, None])),
        partial(settings.set_text, contents, repeats_round(node), "count", rng.choice("123")),
        partial(MovingThings(contents, some).move, motion),
        None,
    ]
    own = [
        partial(confining.add_zone, contents, label),
        partial(wiring.toggle_drive, contents, node, "motor"),
        partial(wiring.toggle_wire, contents, rng.choice(labels), label),
    ]
    if sets := contents.things_of_kind(SocketSet, room):
        socket_set = rng.choice(sets)
        grip = rng.choice(grips_of(contents, socket_set.id))
        commands += [partial(grip.drag, contents, (rng.randint(2, 9), 3)), partial(grip.remove, contents)]
        own += [partial(sockets.plug, contents, [label], socket_set.id)] * 3
    if rails := contents.things_of_kind(Rail, room):
        rail = rng.choice(rails)
        commands.append(partial(rng.choice(grips_of(contents, rail.id)).drag, contents, (rng.randint(2, 9), 3)))
        own += [partial(confining.put_on_rail, contents, label, rail.id)] * 3
    if is_piece and rng.random() < 0.2:
        command = rng.choice(own)
        return command, {contents.node_of(each) for each in command.args if each in labels} | {node}
    if command := rng.choice(commands):
        return command, set()
    text = pasting.copied(draft, some)
    return partial(pasting.paste, contents, text, room, None, pasting.tray_among(contents, some)), set()


def references(draft):
    """What each reference means to a fresh reader of the file, with things known by their labels."""
    puzzle = afresh(draft)
    contents = draft.contents
    label_of = {contents.name_of(label): label for label in contents.sites}
    swaps = [step for step in puzzle.solution if step.tag == "swap"]
    found = {
        ("", "requires"): [label_of[word] if word in puzzle.index_of else word for word in puzzle.requires],
        ("", "solution"): [label_of[step.piece] for step in puzzle.solution if step.piece and step.tag != "swap"],
        ("", "swaps"): [" ".join(map(label_of.get, step.pieces)) for step in swaps if all(step.pieces)],
    }
    for piece in puzzle.pieces:
        wires = [*getattr(piece, "wire", ()), *getattr(piece.drive, "wire", ())]
        found[label_of[piece.id], "wire"] = [label_of[name] for name in wires]
        found[label_of[piece.id], "zone"] = [label_of[piece.zone]] if piece.zone else []
        found[label_of[piece.id], "sockets"] = [label_of[piece.sockets]] if piece.sockets else []
        found[label_of[piece.id], "on-rail"] = [label_of[piece.on_rail]] if piece.on_rail else []
    return found


def is_there(contents, meaning):
    """A label, a keyword, or the two labels of a swap."""
    return all(each in contents.sites or not each.startswith("#") for each in meaning.split())


def is_dangling(contents):
    return any("" in meaning.values() for meaning in contents.meanings.now.values())


@pytest.fixture
def started(tmp_path, request):
    rng = random.Random(request.param)
    text = random_room(rng)
    return rng, draft_of(tmp_path, with_references(rng, text, afresh(draft_of(tmp_path, text))))


def edits(rng, draft):
    """Yields after each attempt: the elements that it was aimed at, and whether it was refused."""
    for _ in range(EDITS):
        if not draft.contents.things:
            return
        try:
            command, aimed_at = random_command(rng, draft)
            draft.change(command)
        except ProblemError:
            yield set(), True
        else:
            yield aimed_at, False


@pytest.mark.parametrize("started", range(30), indirect=True)
def test_no_edit_changes_what_another_reference_means(started):
    rng, draft = started
    contents = draft.contents
    before, data, was_dangling = references(draft), draft.data, is_dangling(contents)
    refusals = Counter()
    for aimed_at, refused in edits(rng, draft):
        refusals[refused] += 1
        after = references(draft)
        assert not refused or draft.data == data
        for key in before.keys() & after.keys():
            if contents.node_of(key[0]) not in aimed_at:
                kept = Counter(each for each in before[key] if is_there(contents, each))
                now = Counter(after[key])
                # A word that named nothing may come to name something.
                assert kept.keys() <= now.keys() if was_dangling else kept.keys() == now.keys(), (key, draft.data)
        before, data, was_dangling = after, draft.data, is_dangling(contents)
    assert refusals[False] > 2 * refusals[True]


@pytest.mark.parametrize("started", range(100, 125), indirect=True)
def test_the_draft_and_its_light_equal_the_saved_text_read_afresh(started):
    rng, draft = started
    contents = draft.contents
    previews = [Preview(contents)]

    def follow(change):
        if previews[-1].can_follow(change, contents.room):
            previews[-1].follow(change)
        else:
            previews.append(Preview(contents))

    draft.on_change.append(follow)
    for _ in edits(rng, draft):
        rng.choice([draft.undo, draft.redo, *[draft.keep] * 4])()
        puzzle = afresh(draft)
        game = previews[-1].game
        assert {thing.id: thing for thing in map(partial(with_ids, contents), contents.things.values())} == by_id(
            puzzle
        )
        assert with_ids(contents, contents.room).requires == puzzle.requires
        assert by_id(game.puzzle) == contents.things
        assert unmatched(segments(game.lighting.tree.nodes), segments(Game(puzzle).lighting.tree.nodes), 1e-9) == []
    assert len(previews) < EDITS / 2


@pytest.mark.parametrize("started", range(200, 210), indirect=True)
def test_undo_and_redo_give_back_every_byte(started):
    rng, draft = started
    texts = [draft.data, *(draft.data for _ in edits(rng, draft))]
    texts = [text for text, _ in itertools.groupby(texts)]
    for text in reversed(texts):
        assert draft.data == text
        draft.undo()
    for text in texts:
        assert draft.data == text
        draft.redo()
    assert len(texts) > EDITS / 4
