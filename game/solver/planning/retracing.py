"""Until its users import it from the rules."""

from game.rules.retracing.retracing import steps_to_this_win

__all__ = ["steps_to_this_win"]
