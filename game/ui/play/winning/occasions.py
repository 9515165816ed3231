"""The kinds of win, and how much is made of each."""

from typing import NamedTuple


class Occasion(NamedTuple):
    headline: str
    chord: str  # one of assets/sounds.toml
    remark: str = ""
    pace: float = 1.0  # of the light's run
    plaque_seconds: float = 0.0  # for which the wide plaque stands
    stars: int = 1
    embers: int = 0
    is_gilt: bool = True


FIRST = Occasion("Solved", "solved", plaque_seconds=2.0, embers=40)
EARNED = FIRST._replace(headline="Earned", remark="This time by your own hand")
MASTERWORK = Occasion("Masterwork", "masterwork", pace=0.85, plaque_seconds=3.2, stars=3, embers=170)
AGAIN = Occasion("Solved again", "again", pace=1.4)
SHOWN = Occasion("Shown", "shown", "Restart and win it yourself to earn it", pace=1.2, stars=0, is_gilt=False)
SHOWN_AFTER_EARNING = SHOWN._replace(remark="You have earned this room already")


class Record(NamedTuple):
    """What the player had done in a room before."""

    is_won: bool = False
    is_earned: bool = False  # won by hand
    is_masterwork: bool = False

    def occasion(self, is_shown: bool) -> Occasion:
        """Of the next win."""
        if is_shown:
            return SHOWN_AFTER_EARNING if self.is_earned else SHOWN
        if self.is_earned:
            return AGAIN
        if self.is_masterwork:
            return MASTERWORK
        return EARNED if self.is_won else FIRST

    def remembered(self, is_shown: bool) -> Occasion:
        """Of a room that is found solved."""
        if is_shown:
            return self.occasion(is_shown)
        return MASTERWORK if self.is_masterwork else FIRST

    def after_win(self, is_shown: bool) -> "Record":
        return self._replace(is_won=True, is_earned=self.is_earned or not is_shown)
