"""Turning the aids on and off by keys or by gamepad."""

from game.optics.tree import RayTree
from game.puzzle.model.piece import Allow
from game.rules.aiming.landings import belongs_on_beams, seat_on_beam
from game.rules.aiming.trials import LightWithout, steady_light
from game.rules.game import Game
from game.ui.handling.beams.glide import incoming_light, settle
from game.ui.handling.beams.key_modes import KeyAim, KeyGlide, beams_of
from game.ui.handling.gestures import Gesture
from game.ui.handling.pointing import Pointing, PresentPointing
from game.ui.input.controls import DIRECTIONS, TAB_STEPS, Action
from game.ui.input.held_keys import HeldKeys
from game.view.memo import Memo

# What the piece must be free to do, for each aid.
AID_ACTIONS = {Action.AIM: Allow.ROTATE, Action.GLIDE: Allow.MOVE}
# Keys place a piece less exactly than the pointer does, so they reach further for a beam.
_SETTLING_PIXELS = 70


class KeyAids:
    """An aid's key turns it on. That key again, or any that the aid has no use for, turns it off."""

    def __init__(self, game: Game, pointing: PresentPointing) -> None:
        self._game = game
        self._pointing = pointing
        self._keys = HeldKeys()
        self._offers = Memo(self._find_offers)
        self.mode: KeyAim | KeyGlide | None = None

    def offers(self, index: int) -> list[Action]:
        """The aids that would do something for a piece now."""
        return self._offers(index, self._game.lighting.tree, self._pointing())

    def begin(self, action: Action, index: int) -> None:
        self._game.advance(0)
        if action not in self.offers(index):
            return
        gesture = Gesture(self._game, index, self._game.board.poses[index])
        self.mode = KeyAim(gesture, self._pointing()) if action == Action.AIM else self._glide_for(gesture)

    def end(self) -> None:
        self.mode = None
        self._keys.release_all()

    def press(self, action: Action, fine: bool, snap: bool) -> bool:
        """Says whether the aid that is on has used the press up."""
        mode = self.mode
        if mode and action in DIRECTIONS:
            self._keys.press(action)
            mode.step(DIRECTIONS[action], 1, self._pointing(), fine, snap)
            return True
        if isinstance(mode, KeyAim) and action in TAB_STEPS and len(mode.beams) > 1:
            mode.take_next_beam(TAB_STEPS[action], self._pointing())
            return True
        self.end()
        return mode is not None and action == mode.action

    def release(self, action: Action) -> None:
        self._keys.release(action)

    def update(self, seconds: float, fine: bool, snap: bool) -> None:
        for action in self._keys.held:
            repeats = self._keys.repeats_in(seconds, action)
            if repeats and self.mode:
                self.mode.step(DIRECTIONS[action], repeats, self._pointing(), fine, snap)

    def _glide_for(self, gesture: Gesture) -> KeyGlide | None:
        """A piece that is not lit goes onto a beam nearby first."""
        if incoming_light(self._game, gesture.index) is None:
            reach = self._pointing().length_of(_SETTLING_PIXELS, gesture.piece.room)
            settle(gesture, LightWithout(self._game, gesture.index), (gesture.pose.x, gesture.pose.y), reach)
            self._game.advance(0)
        incoming = incoming_light(self._game, gesture.index)
        return KeyGlide(gesture, incoming) if incoming else None

    def _find_offers(self, index: int, _: RayTree, pointing: Pointing) -> list[Action]:
        """Anew for each light."""
        game = self._game
        pose = game.board.poses[index]
        if not pose.placed or not pointing.shows(index):
            return []
        offers = [Action.AIM] if next(beams_of(game, index, pointing), None) else []
        if belongs_on_beams(game, index):
            light = steady_light(game)
            reach = pointing.length_of(_SETTLING_PIXELS, game.puzzle.pieces[index].room)
            if light.ending_on(index) or seat_on_beam(game, index, light, (pose.x, pose.y), reach):
                offers.append(Action.GLIDE)
        return offers
