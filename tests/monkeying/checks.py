"""What must hold, whatever the monkey does."""

from contextlib import contextmanager
from functools import reduce
from operator import or_
from weakref import WeakSet

from game.editing.text.source import Source
from game.editing.upkeep.contents import Contents
from game.puzzle.packs.opening import open_pack
from game.ui.play.play import Play

TICKS_TO_WIN = 36


class WinWatcher:
    """Times the light by itself, and fails a win without 0.6 s of unbroken satisfied time since the last jump."""

    def __init__(self, game, rooms_won):
        assert not game.solved or game.puzzle.id in rooms_won, f"{game.puzzle.id} was won by loading it"
        self.game = game
        self._rooms_won = rooms_won
        self._unbroken = TICKS_TO_WIN if game.solved else 0
        self._advance = game.advance
        game.advance = self._advance_tick_by_tick
        history = game.history
        history.undo = self._as_jump(history.undo, lambda: history.can_undo)
        history.redo = self._as_jump(history.redo, lambda: history.can_redo)
        history.apply = self._as_jump(history.apply)
        game.restart = self._as_jump(game.restart)
        game.restore = self._as_jump(game.restore)

    def _as_jump(self, jump, goes_anywhere=lambda: True):
        def watched(*arguments, **keywords):
            if goes_anywhere():
                self._unbroken = 0
            jump(*arguments, **keywords)
            self._check()

        return watched

    def _advance_tick_by_tick(self, ticks, *meter):
        self._run(0, *meter)
        for _ in range(ticks):
            self._run(1, *meter)

    def _run(self, ticks, *meter):
        self._advance(ticks, *meter)
        if all(target.satisfied for target in self.game.targets.values()):
            self._unbroken += ticks
        else:
            self._unbroken = 0
        self._check()

    def _check(self):
        if self.game.solved:
            assert self._unbroken >= TICKS_TO_WIN, f"{self.game.puzzle.id} was won after {self._unbroken} ticks"
            self._rooms_won.add(self.game.puzzle.id)


def watch_every_win(monkeypatch):
    """Each game gets its watcher before any time passes in it."""
    watched = WeakSet()
    rooms_won = set()
    update = Play.update

    def watch_and_update(play, seconds):
        if play.game not in watched:
            watched.add(play.game)
            WinWatcher(play.game, rooms_won)
        with no_win_while_paused(play):
            update(play, seconds)

    monkeypatch.setattr(Play, "update", watch_and_update)


def check_rules(game):
    """No piece that has been handled overlaps another, and the targets agree with the light."""
    game.advance(0)
    for index in game.puzzle.movable:
        piece = game.puzzle.pieces[index]
        pose = game.board.poses[index]
        if pose[:5] != game.start.poses[index][:5] and not piece.drive:
            objection = game.referee.pose_objection(index, pose)
            assert objection is None, (game.puzzle.id, piece, pose, objection)
    for index, target in game.targets.items():
        colors = {node.colors for node in game.lighting.tree.nodes if node.hit == index}
        colors |= {each.node.colors for each in game.lighting.tree.passes if each.piece == index}
        assert target.gets == reduce(or_, colors, 0)
    assert not game.solved or all(target.satisfied for target in game.targets.values())


@contextmanager
def no_win_while_paused(screen):
    time_controls = screen.time_controls
    if not time_controls.is_stopped or screen.game.solved:
        yield
        return
    hold = screen.game.hold
    yield
    if time_controls.is_stopped:
        assert not screen.game.solved
        assert screen.game.hold <= hold


def check_view(play):
    """The room is never lost."""
    display = play.room_display
    camera = display.steering.goal.camera_on("", play.game)
    left, top = camera.to_screen(0, play.game.puzzle.height)
    right, bottom = camera.to_screen(play.game.puzzle.width, 0)
    assert left < display.area.right and right > display.area.left
    assert top < display.area.bottom and bottom > display.area.top


def check_undo(game):
    steps = len(game.history.undoable)
    for _ in range(steps):
        game.history.undo()
    untouched = set(game.puzzle.movable) - set(game.machinery.controlled)
    assert all(game.board.poses[index] == game.start.poses[index] for index in untouched)
    for _ in range(steps):
        game.history.redo()


def check_draft(draft):
    """The text holds as many things as the editor shows, and the file holds the text."""
    if draft.is_trying or draft.broken:
        return
    afresh = Contents(Source(draft.data, draft.path))
    assert _names_in(afresh) == _names_in(draft.contents)
    draft.flush()
    draft.take_outside_change()
    assert not draft.path.exists() or draft.path.read_bytes() == draft.data


def _names_in(contents):
    return sorted(map(contents.name_of, contents.things))


def check_pack(edited):
    """The game finds the pack as the editor shows it."""
    if not edited.may_have_changed:
        assert _layout_of(open_pack(edited.folder)) == _layout_of(edited.pack)


def _layout_of(pack):
    return [(room.path, room.spot, room.gate, room.chapter.title) for room in pack.rooms]
