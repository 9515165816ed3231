"""Random input across every screen. Run it as a script for a long session: python tests/monkey.py EVENTS SEED"""

import random
import shutil
import sys
import tempfile
from collections import Counter
from pathlib import Path

import pygame

KEYS = "left right up down q e a d tab tab return delete t z y r g h c m escape w k f f5 x v 1".split()  # noqa: SIM905
SIZES = [(640, 400), (800, 600), (1000, 620), (1280, 540)]


def check_rules(game):
    """No piece that has been handled overlaps another, and the targets agree with the light."""
    game.advance(0)
    for index in game.puzzle.movable:
        if (pose := game.board.poses[index])[:5] != game.start.poses[index][:5] and not game.puzzle.pieces[index].drive:
            objection = game.referee.pose_objection(index, pose)
            assert objection is None, (game.puzzle.id, game.puzzle.pieces[index], pose, objection)
    for index, target in game.targets.items():
        colors = {node.colors for node in game.lighting.tree.nodes if node.hit == index}
        assert target.gets == sum(1 << color for color in range(7) if any(mask >> color & 1 for mask in colors))
    assert not game.solved or all(target.satisfied for target in game.targets.values())


def check_undo(game):
    steps = len(game.history.undoable)
    for _ in range(steps):
        game.history.undo()
    untouched = set(game.puzzle.movable) - set(game.machinery.controlled)
    assert all(game.board.poses[index] == game.start.poses[index] for index in untouched)
    for _ in range(steps):
        game.history.redo()


def somewhere(rng, screen):
    """Usually on something that can be pressed."""
    rects = [*getattr(screen, "rects", ()), *(button.rect for button in getattr(screen, "buttons", list)())]
    view = screen.canvas.viewport.view if hasattr(screen, "canvas") else getattr(screen, "view", None)
    spots = [rect.center for rect in rects]
    if hasattr(view, "game") and rng.random() < 0.75:
        spots = [view.camera.to_screen(*pose[:2]) for pose in view.game.board.poses]
        spots += [view.camera.to_screen(*grip.point) for grip in getattr(getattr(screen, "canvas", 0), "grips", ())]
    if spots and rng.random() < 0.65:
        return tuple(round(min(max(value, 0), 3000)) for value in rng.choice(spots))
    return rng.randrange(screen.rect.width), rng.randrange(screen.rect.height)


def some_event(rng, window, files):
    chance, spot = rng.random(), somewhere(rng, window.screen)
    if chance < 0.3:
        return pygame.Event(pygame.MOUSEMOTION, pos=spot, rel=(0, 0), buttons=(0, 0, 0))
    if chance < 0.58:
        kind, button = rng.choice([pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP]), rng.choice([1] * 9 + [2, 3])
        return pygame.Event(kind, pos=spot, button=button)
    if chance < 0.92:
        key, mod = pygame.key.key_code(rng.choice(KEYS)), rng.choice([0] * 6 + [pygame.KMOD_LSHIFT, pygame.KMOD_LCTRL])
        return pygame.Event(rng.choice([pygame.KEYDOWN, pygame.KEYUP]), key=key, mod=mod, unicode="")
    if chance < 0.95:
        return pygame.Event(pygame.MOUSEWHEEL, x=0, y=1, precise_y=rng.uniform(-3, 3))
    if chance < 0.97:
        return pygame.Event(
            rng.choice([pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP]), button=rng.randrange(15)
        )
    if chance < 0.985:
        return pygame.Event(pygame.CONTROLLERAXISMOTION, axis=rng.randrange(6), value=rng.choice([0, 32767, -32768]))
    if chance < 0.989:
        return pygame.Event(pygame.TEXTINPUT, text=rng.choice(["1", "-", "<b>", "é", "0.5", ","]))
    if chance < 0.992:
        window.native.size = rng.choice(SIZES)
    elif chance < 0.993:
        return pygame.Event(pygame.DROPFILE, file=str(rng.choice(files)))
    return pygame.Event(pygame.WINDOWFOCUSLOST)


def run_monkey(window, folder, events, seed):
    """Returns how many events each kind of screen got."""
    from game.puzzle.packs.opening import open_pack
    from game.resources import PUZZLES
    from game.saves.progress import Progress
    from game.saves.store import Store
    from game.ui.app.application import Application
    from game.ui.play.play import Play

    rng, store, seen = random.Random(seed), Store(folder / "home"), Counter()
    pack = open_pack(shutil.copytree(PUZZLES, folder / "pack"))
    session = Application(window, store, Progress(pack, store))
    session.begin()
    files = [pack.path, folder / "missing.xml", *(place.path for place in pack.places)]
    for number in range(events):
        if number % 250 == 100:
            window.shared.settings.keys.clear()
            rng.choice(
                [
                    lambda: session.edit(rng.choice(files)),
                    lambda: session.play(rng.randrange(len(session.progress.puzzles))),
                ]
            )()
        pygame.event.post(some_event(rng, window, files))
        window.frame(rng.choice([0.016, 0.016, 0.05, 0.25]))
        seen[type(window.screen).__name__] += 1
        if isinstance(play := window.screen, Play):
            check_rules(play.game)
            if number % 100 == 99 and not play.hint_controller.playback.busy:
                play.let_go()
                check_undo(play.game)
    assert session.save()
    return seen


if __name__ == "__main__":
    import os

    sys.path.insert(0, str(Path(__file__).parent.parent))
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", HOME=scratch, XDG_CONFIG_HOME=scratch)
        from game.ui.app.window import Window

        print(dict(run_monkey(Window((800, 600)), Path(scratch), int(sys.argv[1]), int(sys.argv[2]))))
