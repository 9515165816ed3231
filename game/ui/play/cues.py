"""Which sounds go with what has just happened in a room."""

from typing import NamedTuple

from game.audio.sounds import Sounds
from game.rules.game import Game
from game.ui.handling.piece_controller import PieceController
from game.ui.play.traced_light import TracedLight

_TICK_SECONDS = 0.07


class _Situation(NamedTuple):
    """What can be heard changing."""

    lit_targets: dict[int, int]
    sensors_on: int
    melted: int
    blocked: bool
    holding: bool
    moves: int


class Cues:
    def __init__(self, game: Game, piece_controller: PieceController, light: TracedLight) -> None:
        self._game = game
        self._piece_controller = piece_controller
        self._heard = self._situation(light)
        self._seconds_since_tick = 0.0

    def update(self, sounds: Sounds, light: TracedLight, click: str | None, seconds: float) -> None:
        """A `click` of a socket or a step takes the place of the plainer sounds of handling."""
        self._seconds_since_tick += seconds
        before = self._heard
        now = self._situation(light)
        self._heard = now
        sounds.hum(light.lit_colors)
        arrived = 0
        for target, gets in now.lit_targets.items():
            arrived |= gets & ~before.lit_targets.get(target, 0)
        sounds.chime(arrived)
        if now.sensors_on > before.sensors_on:
            sounds.play("switch")
        if now.melted > before.melted:
            sounds.play("melt")
        if now.blocked and not before.blocked:
            sounds.play("bump")
        if click:
            sounds.play(click)
            return
        if now.holding != before.holding:
            sounds.play("grab" if now.holding else "drop")
        if now.moves != before.moves and self._seconds_since_tick > _TICK_SECONDS:
            self._seconds_since_tick = 0.0
            sounds.play("tick")

    def _situation(self, light: TracedLight) -> _Situation:
        machinery = self._game.machinery
        gesture = self._piece_controller.gesture
        return _Situation(
            lit_targets=light.satisfied_targets,
            sensors_on=sum(sensor.on for sensor in machinery.sensors.values()),
            melted=sum(heat.level == 1 for heat in machinery.heats.values()),
            blocked=gesture is not None and gesture.blocked is not None,
            holding=self._piece_controller.drag is not None,
            moves=self._game.history.version,
        )
