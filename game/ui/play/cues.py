"""Which sounds go with what has just happened in a room."""

from functools import reduce
from operator import or_

from game.audio.sounds import Sounds
from game.optics import colors
from game.rules.game import Game
from game.ui.app.animation import Animation, Animator
from game.ui.play.piece_controller import PieceController

_TICK_SECONDS = 0.07
_FULL_CHORD = 0b0101101


def lit_colors(game: Game) -> int:
    return reduce(or_, (target.gets for target in game.targets.values() if target.satisfied), 0)


class Cues:
    def __init__(self, game: Game, hands: PieceController) -> None:
        self._game, self._hands, self._clock = game, hands, Animator()
        self._heard, self._ticked = self._listen(), 0.0

    def update(self, sounds: Sounds, seconds: float) -> None:
        self._clock.update(seconds)
        before, now = self._heard, self._listen()
        self._heard = now
        sounds.hum(now["colors"])
        sounds.chime(now["colors"] & ~before["colors"])
        for name in ("switch", "melt", "bump", "grab"):
            if now[name] > before[name]:
                sounds.play(name)
        if now["grab"] < before["grab"]:
            sounds.play("drop")
        if now["moves"] != before["moves"] and self._clock.seconds - self._ticked > _TICK_SECONDS:
            self._ticked = self._clock.seconds
            sounds.play("tick")

    def celebrate(self, sounds: Sounds) -> None:
        self._clock.start(self._arpeggio(sounds))

    def _arpeggio(self, sounds: Sounds) -> Animation:
        lit = lit_colors(self._game)
        for color in colors.members(lit if lit.bit_count() >= 3 else lit | _FULL_CHORD):
            sounds.chime(1 << color)
            yield from self._clock.pause(0.09)

    def _listen(self) -> dict[str, int]:
        game, gesture = self._game, self._hands.gesture
        return {
            "colors": lit_colors(game),
            "switch": sum(sensor.on for sensor in game.machinery.sensors.values()),
            "melt": sum(heat.level == 1 for heat in game.machinery.heats.values()),
            "bump": bool(gesture and gesture.blocked),
            "grab": bool(self._hands.drag),
            "moves": game.history.version,
        }
