"""Pausing and stepping a room's time, and running it slow or fast."""

from collections.abc import Callable
from enum import Enum
from functools import partial

import pygame

from game.puzzle.model.drives import SHORTEST_PERIOD
from game.rules.game import Game
from game.rules.time.clock import TICKS_PER_SECOND, Ticker, ticks_in
from game.solver.budget import Budget
from game.ui.app.context import ScreenContext
from game.ui.input.controls import Action
from game.ui.widgets.button import Button
from game.ui.widgets.key_prompts import KeyPrompt
from game.ui.widgets.widget import Look
from game.view.paint.pills import pill

TIME_ACTIONS = (Action.PAUSE, Action.STEP_TIME, Action.SLOWER, Action.FASTER)
STEP_TICKS = ticks_in(0.1)
# Beyond this much work in a frame, in rays, a fast room gives up speed and keeps its frame rate.
_MOST_HURRIED_WORK = 20_000


class Pace(Enum):
    """Seconds in the room for each real one."""

    SLOW = 0.25
    NORMAL = 1.0
    FAST = 3.0


class TimeControls:
    """Runs the game's clock.

    They win nothing that steady play would not. Steps never count toward the hold, and a hold that has been paused
    or slowed starts again at any move. So nobody can follow a moving beam by hand, a tick at a time.
    """

    def __init__(self, game: Game) -> None:
        self._game = game
        self.is_paused = False
        self.pace = Pace.NORMAL
        self.light_seconds = 0.0  # the clock by which beams flow
        self._fastest = _fastest_without_flashing(game)
        self._ticker = Ticker()
        self._extra_ticker = Ticker()
        self._was_paused = False
        self._hold_is_aided = False
        self._seen_version = game.history.version

    @property
    def applies(self) -> bool:
        return bool(self._game.machinery.mechanisms) and not self._game.solved

    @property
    def is_stopped(self) -> bool:
        return self.is_paused and self.applies

    @property
    def time_runs(self) -> bool:
        return not (self.is_paused or self._game.settled or self._game.solved)

    def press(self, action: Action) -> None:
        """One of the `TIME_ACTIONS`."""
        effects: dict[Action, Callable[[], None]] = {
            Action.PAUSE: self._toggle_pause,
            Action.STEP_TIME: self._step,
            Action.SLOWER: partial(self._toggle_pace, Pace.SLOW),
            Action.FASTER: partial(self._toggle_pace, Pace.FAST),
        }
        if self.applies:
            effects[action]()

    def stand_by(self, seconds: float) -> None:
        """In place of `update`, while an answer that is playing runs the clock. Its hold will need running time."""
        self.is_paused = False
        self._game.advance(0)
        self.light_seconds += seconds

    def update(self, seconds: float) -> None:
        """In a room that is won time stands, so that the win stays."""
        game = self._game
        self._watch_the_hold()
        game.advance(0)
        # A paused window sleeps, and the frame that wakes it has that sleep in its seconds.
        if self._was_paused:
            seconds = 0.0
        self._was_paused = self.is_stopped
        if game.solved:
            self.light_seconds += seconds
        elif not self.is_paused:
            self._run(seconds)

    def _toggle_pause(self) -> None:
        self.is_paused = not self.is_paused

    def _toggle_pace(self, pace: Pace) -> None:
        is_in_effect = self.pace == pace and not self.is_paused
        self.pace = Pace.NORMAL if is_in_effect else pace
        self.is_paused = False

    def _step(self) -> None:
        self.is_paused = True
        self._game.restart_hold()
        self._game.advance(STEP_TICKS)
        self._game.restart_hold()
        self.light_seconds += STEP_TICKS / TICKS_PER_SECOND

    def _watch_the_hold(self) -> None:
        game = self._game
        has_moved = game.history.version != self._seen_version
        self._seen_version = game.history.version
        is_aided_now = self.is_paused or self.pace == Pace.SLOW
        self._hold_is_aided = is_aided_now or (self._hold_is_aided and game.hold > 0)
        if has_moved and self._hold_is_aided and not game.solved:
            game.restart_hold()

    def _run(self, seconds: float) -> None:
        speed = min(self.pace.value, self._fastest)
        self.light_seconds += seconds * speed
        work = Budget()
        for _ in range(self._ticker.ticks_in(seconds * min(speed, 1))):
            self._tick(work)
        for _ in range(self._extra_ticker.ticks_in(seconds * max(speed - 1, 0))):
            if work.spent > _MOST_HURRIED_WORK or self._a_sensor_rests():
                return
            self._tick(work)

    def _tick(self, work: Budget) -> None:
        if not self._game.solved:
            self._game.advance(1, work)

    def _a_sensor_rests(self) -> bool:
        """The rest after switching is never hurried, or feedback would flash."""
        return any(sensor.is_resting for sensor in self._game.machinery.sensors.values())

    # What the player sees

    def prompts(self, context: ScreenContext) -> list[KeyPrompt]:
        if not self.applies:
            return []
        if self.is_paused:
            return [(context.name_of(Action.PAUSE), "run"), (context.name_of(Action.STEP_TIME), "step")]
        return [(context.name_of(Action.PAUSE), "pause"), (context.name_of(Action.SLOWER, Action.FASTER), "slow, fast")]

    def buttons(
        self, rects: list[pygame.Rect], context: ScreenContext, press: Callable[[Action], None]
    ) -> list[Button]:
        """One for each of the `TIME_ACTIONS`, from the bottom up. They do what a key does, by way of `press`."""
        if not self.applies:
            return []

        def button(action: Action, icon: str, words: str, lit: bool = False) -> Button:
            tip = context.tip_for(action, words)
            return Button(pygame.Rect(), partial(press, action), icon=icon, tip=tip, lit=lit)

        buttons = [
            button(Action.FASTER, "fast", "Fast", lit=self.pace == Pace.FAST),
            button(Action.SLOWER, "slow", "Slow", lit=self.pace == Pace.SLOW),
            button(Action.STEP_TIME, "step", "Step a tenth of a second"),
            button(Action.PAUSE, "play", "Run", lit=True) if self.is_paused else button(Action.PAUSE, "pause", "Pause"),
        ]
        for each, rect in zip(buttons, rects, strict=True):
            each.rect = rect
        return buttons

    def draw(self, surface: pygame.Surface, room: pygame.Rect, look: Look) -> None:
        """A paused room is framed in brass, and any but the normal pace is named on the room's top edge."""
        words = self._words()
        if not words:
            return
        theme = look.theme
        if self.is_paused:
            weight = max(round(3 * look.unit), 2)
            frame = room.inflate(4 * weight, 4 * weight).clip(surface.get_clip())
            pygame.draw.rect(surface, theme.brass, frame, weight, border_radius=3 * weight)
        sign = pill(words, theme.brass, round(17 * look.unit), theme)
        surface.blit(sign, sign.get_rect(center=room.midtop).clamp(surface.get_clip()))

    def _words(self) -> str:
        if not self.applies:
            return ""
        if self.is_paused:
            return "Paused. The light is right: let time run to hold it." if self._game.satisfied else "Paused"
        if self.pace == Pace.FAST:
            return "Fast" if self._fastest > 1 else "This room blinks too quickly to run faster."
        return "Slow" if self.pace == Pace.SLOW else ""


def _fastest_without_flashing(game: Game) -> float:
    """No clock may come round sooner than a puzzle could ask it to."""
    periods = (mover.period for mover in game.machinery.movers if mover.period)
    return min((period / ticks_in(SHORTEST_PERIOD) for period in periods), default=Pace.FAST.value)
