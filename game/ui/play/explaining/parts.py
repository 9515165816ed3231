"""The parts of a room's screen that have controls."""

from typing import NamedTuple

from game.rules.game import Game
from game.ui.handling.beams.beam_controller import BeamController
from game.ui.play.explaining.explainer import Explainer
from game.ui.play.hints.hint_controller import HintController
from game.ui.play.hud.toolbar import Toolbar
from game.ui.play.timing.time_controls import TimeControls
from game.ui.viewing.navigator import Navigator


class Parts(NamedTuple):
    """For the key bar, the menu of commands and the lessons, which only look at them."""

    game: Game
    pieces: BeamController
    navigator: Navigator
    time: TimeControls
    hints: HintController
    explainer: Explainer
    toolbar: Toolbar
