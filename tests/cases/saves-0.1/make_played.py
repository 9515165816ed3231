"""Makes played.tar.xz. It runs only on release 0.1: see README.md."""

import json
import random
import sys
import tarfile
import tempfile
from pathlib import Path

from game.puzzle.moves import Rotate, Wait

from game.puzzle.packs import open_pack
from game.rules.replay import replay
from game.saves.progress import Progress
from game.saves.settings import Settings, save_settings
from game.saves.store import Store

ROOM = """<puzzle format="1" {attributes}>
  <laser x="2" y="{height}" color="red"/>
  <laser x="2" y="16" color="green"/>
  <cell x="6" y="16" seconds="60"/>
  <mirror id="m" x="16" y="{height}" angle="20" length="3" allow="rotate"/>
  <target x="16" y="14" needs="red"/>
</puzzle>
"""
ORDER = """<chapter><room file="hard/01.xml" x="0" y="0"/></chapter>
<chapter><room file="easy/01.xml" x="1" y="0"/></chapter>"""
PLAIN = {"a.xml": "", "b.xml": "", "c.xml": ""}
# Each pack's manifest, and the attributes of each of its rooms. Its first room is won and its second is begun.
PACKS = {
    "with-id": ('<pack format="1" id="old-pack"/>', PLAIN),
    "no-id": ('<pack format="1" title="No id"/>', PLAIN),
    "no-manifest": (None, PLAIN),
    "twin-names": (f'<pack format="1">{ORDER}</pack>', {"easy/01.xml": "", "hard/01.xml": ""}),
    "twin-ids": (None, {"a.xml": 'id="twin"', "b.xml": 'id="twin"', "c.xml": 'id="twin"'}),
}


def write_packs(folder):
    height = 2.0
    for name, (manifest, rooms) in PACKS.items():
        for file, attributes in rooms.items():
            height += 0.5
            (folder / name / file).parent.mkdir(parents=True, exist_ok=True)
            (folder / name / file).write_text(ROOM.format(attributes=attributes, height=height))
        if manifest:
            (folder / name / "pack.xml").write_text(manifest)
    (folder / "single.xml").write_text(ROOM.format(attributes="", height=11))


def play(progress, at, steps, undone=0):
    progress.visit(at)
    game = progress.game(at)
    game.on_win.append(lambda: progress.record_win(at, game))
    if undone:
        for step in steps:
            game.play(step)
            game.advance(7)
        for _ in range(undone):
            game.history.undo()
        game.advance(40)
    else:
        assert not replay(game, steps)
        assert game.solved
    progress.save(at, game)


def play_pack(progress):
    play(progress, 0, [Rotate("m", 30), Wait(1), Rotate("m", 45)])
    if len(progress.puzzles) > 1:
        play(progress, 1, [Rotate("m", 60 + turn / 4) for turn in range(120)], undone=50)


def play_campaign(progress):
    rng = random.Random(0)
    for at, puzzle in enumerate(progress.puzzles):
        play(progress, at, puzzle.solution)
        # Some rooms are played again, and left with their machinery under way.
        game = progress.game(at)
        if game.machinery.mechanisms and rng.random() < 0.7:
            game.history.undo()
            game.advance(rng.randint(5, 30))
            progress.save(at, game)
    progress.visit(None)
    progress.visit(41)


def as_reopened(progress):
    def moment(each, puzzle):
        return [{puzzle.pieces[index].id: pose for index, pose in each.poses.items()}, each.states]

    rooms = []
    for at, puzzle in enumerate(progress.puzzles):
        game = progress.game(at)
        rooms.append(
            {
                "won": progress.is_won(at),
                "solved": game.solved,
                "now": moment(game.snapshot(), puzzle),
                "undo": [moment(each, puzzle) for each in game.history.undoable],
                "redo": [moment(each, puzzle) for each in game.history.redoable],
                "miniature": moment(progress.miniature(at).snapshot(), puzzle),
            }
        )
    return {"current": progress.current, "discovered": sorted(progress.discovered), "rooms": rooms}


def without_owner(member):
    return member.replace(uid=0, gid=0, uname="", gname="", deep=False)


def main(archive):
    root = Path(tempfile.mkdtemp()).resolve()
    write_packs(root / "packs")
    store = Store(root / "home")
    save_settings(store, Settings(volume=0.3, text_scale=1.3, snap=True, keys={"UNDO": ord("u")}))
    paths = {name: root / "packs" / name for name in [*PACKS, "single.xml"]}
    for path in paths.values():
        play_pack(Progress(open_pack(path), store))
    play_campaign(Progress(open_pack(None), store))
    assert store.flush()

    paths["campaign"] = None
    packs = {name: as_reopened(Progress(open_pack(path), Store(root / "home"))) for name, path in paths.items()}
    (root / "reopened.json").write_text(json.dumps({"played in": str(root / "packs"), "packs": packs}))
    with tarfile.open(archive, "w:xz") as tar:
        for name in ("home", "packs", "reopened.json"):
            tar.add(root / name, name, filter=without_owner)


main(sys.argv[1])
