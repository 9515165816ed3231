"""The planner's tasks that search for light."""

from dataclasses import dataclass, replace
from typing import Self

from game.geometry.jit.records import Table
from game.solver.planning.agenda import Task
from game.solver.planning.stops import Stop
from game.solver.planning.subgoals import Subgoal
from game.solver.search.search import Search

# How many pieces a search may change: at first, and at most.
FIRST_BREADTH = 24
MOST_BREADTH = 384
# Most searches that succeed have done so with this much work.
_USUAL_SEARCH = 100_000
_DELAY_FOR_A_DOUBT = 60_000


@dataclass(kw_only=True)
class Attempt(Task):
    """Searching for one subgoal."""

    subgoal: Subgoal
    number: int = 0  # its seed follows from this
    breadth: int = FIRST_BREADTH
    widened: bool = False
    searched: int = 0  # how much of its work went on searching
    search: Search | None = None
    untried: Table | None = None  # an arrangement that the search has found
    losses: int = 0  # arrangements that should have won, and did not

    @property
    def first_place(self) -> float:
        return self.joined_at + self.subgoal.doubt * _DELAY_FOR_A_DOUBT

    @property
    def place(self) -> float:
        # Playing what it finds is costly, but is the only way to learn, so doubt weighs less on that.
        doubt = self.subgoal.doubt
        playing = self.spent - self.searched
        weighted = self.searched * 3.0**doubt + playing * (1 + doubt)
        if self.stage.is_surpassed:
            weighted *= 3
        return self.joined_at + weighted * (1 + self.losses / 2)

    @property
    def is_stuck(self) -> bool:
        is_getting_somewhere = self.stage.is_surpassed or self.losses > 0
        return self.searched > _USUAL_SEARCH and not is_getting_somewhere

    def afresh(self, breadth: int) -> Self:
        """One like it that has done nothing yet, for when this one has had four times the work."""
        return replace(
            self,
            joined_at=self.joined_at + 4 * self.spent,
            spent=0,
            searched=0,
            breadth=breadth,
            widened=False,
            search=None,
            untried=None,
            losses=0,
        )


@dataclass(kw_only=True)
class StopAttempt(Attempt):
    """It supposes a stop that is to be put down at its stage."""

    stop: Stop

    @property
    def is_about_stops(self) -> bool:
        return True


class Rehearsal(StopAttempt):
    """Would the light be right with a mover resting against this stop? Nothing is played to find that out."""

    @property
    def first_place(self) -> float:
        """One short look is what it is for, so only its later turns are doubted."""
        return self.joined_at


class Placing(StopAttempt):
    """Putting the stop down, while the other pieces keep the machinery as it stands."""
