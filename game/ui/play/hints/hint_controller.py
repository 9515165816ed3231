"""Giving a way to win away, a piece at a time."""

from collections.abc import Callable
from enum import Enum
from itertools import islice, takewhile

from game.geometry.pose import Pose
from game.puzzle.model.moves import Step
from game.rules.board import Poses
from game.rules.game import Game
from game.rules.history import Moment
from game.solver.hints.hint import Hint, Past
from game.solver.hints.plans import is_followed, is_near
from game.solver.proof.advice import Claim
from game.ui.input.controls import Action
from game.ui.play.hints import hint_words
from game.ui.play.hints.hint_search import HintSearch
from game.ui.play.hints.playback import Playback


class Offer(Enum):
    """What waits for the player's yes, by the words for that."""

    PLAY_ANSWER = "Play it"
    GO_BACK = "Go back"


class HintController:
    """The screen shows its `words`, marks its `piece`, and draws the outlines of pieces at its `ghosts`."""

    def __init__(self, game: Game, look_at: Callable[[int], None]) -> None:
        self._game = game
        self._look_at = look_at
        self.words = ""
        self.piece: int | None = None
        self.ghosts: Poses = {}
        self.claim = Claim.NONE  # what is proved of the arrangement on the board
        self.offer: Offer | None = None
        self.hint: Hint | None = None  # the last that was found
        self.search: HintSearch | None = None
        self.playback = Playback(game, look_at)
        self._has_nudged = False
        self._is_current = False  # whether the hint fits the room as it is
        self._tells_of_a_stage = False  # whether the words go out of date when something is set off
        self._tells_of_going_back = False
        self._wants_answer = False
        self._has_searched_again = False
        self._asked_at = game.start
        self._seen_version = game.history.version
        self._seen_stage = self._lasting_stage()

    @property
    def ghost(self) -> Pose | None:
        """Of the piece that it marks."""
        return None if self.piece is None else self.ghosts.get(self.piece)

    @property
    def progress(self) -> float | None:
        """Of the search, from 0 to 1, if one is running."""
        return self.search.progress if self.search else None

    def takes(self, action: Action) -> bool:
        if action in (Action.CONFIRM, Action.BACK):
            return self.offer is not None
        return action in (Action.HINT, Action.ANSWER)

    def press(self, action: Action) -> None:
        """An action that it `takes`."""
        self._notice_changes()
        if action == Action.BACK:
            self.dismiss()
        elif action == Action.CONFIRM:
            self._agree()
        elif self._game.solved:
            return
        elif action == Action.ANSWER:
            self._stop_searching()
            self.offer = Offer.PLAY_ANSWER
            self.words = hint_words.PLAY_ANSWER
        elif not self.search:
            self._ask()

    def show_solution(self, steps: list[Step]) -> None:
        self._play(self._game.start, steps)

    def dismiss(self) -> None:
        """Stop searching, playing or showing."""
        self._stop_searching()
        self.playback.stop()
        self._clear()
        self._has_nudged = False

    def update(self, seconds: float) -> None:
        if self.playback.busy:
            self.playback.update(seconds)
            if not self.playback.busy:
                self._clear()
            return
        self._notice_changes()
        if self.search and self.search.outcome.done():
            hint = self.search.outcome.result()
            self.search = None
            self._take(hint)

    def _ask(self) -> None:
        """Among machinery even the nudge waits for a search, since it is no help in a dead end."""
        self.offer = None
        self._tells_of_going_back = False
        can_be_won = self._is_current or not self._game.machinery.mechanisms
        if self._owes_nudge and can_be_won:
            self._nudge()
        elif self.hint and self._is_current and len(self.ghosts) < len(self.hint.placements):
            self._tell(self.hint, outlines=0 if self.piece is None else len(self.ghosts) + 1)
        else:
            self._start_search(wants_answer=False)

    def _agree(self) -> None:
        offer = self.offer
        self.offer = None
        if offer == Offer.PLAY_ANSWER:
            self._start_search(wants_answer=True)
        elif offer == Offer.GO_BACK and self.hint:
            self._go_back(self.hint)

    def _go_back(self, hint: Hint) -> None:
        """The hint then fits, and is not left to the luck of another search."""
        self._game.history.apply(self._origin_of(hint))
        self._notice_changes()
        self._clear()
        self.hint = hint._replace(restart=False, back_to=None)
        self._asked_at = self._game.snapshot()
        self._is_current = True
        self._tells_of_going_back = True
        self.words = hint_words.WENT_BACK

    @property
    def _owes_nudge(self) -> bool:
        return bool(self._game.puzzle.nudge) and not self._has_nudged

    def _nudge(self) -> None:
        self._has_nudged = True
        self.words = self._game.puzzle.nudge

    def _start_search(self, wants_answer: bool) -> None:
        game = self._game
        now = game.snapshot()
        legs = self.hint.legs if self.hint else ()
        followed = legs if is_followed(game.puzzle, legs, self._asked_at, now) else ()
        self.search = HintSearch(game.puzzle, now, Past(list(game.history.undoable), followed))
        self._asked_at = now
        self._wants_answer = wants_answer
        self._has_searched_again = False
        self._tells_of_a_stage = False
        self.words = hint_words.THINKING

    def _stop_searching(self) -> None:
        if self.search:
            self.search.cancel()
        self.search = None

    def _take(self, hint: Hint | None) -> None:
        """What a search has found. Outlines that it agrees with stay."""
        outlines = self._outlines_that_suit(hint) if hint else 0
        self._clear()
        self.hint = hint
        goes_back = hint is not None and self._origin_of(hint) != self._asked_at
        self._is_current = hint is not None and not goes_back
        if hint and self._wants_answer:
            self._play(self._origin_of(hint), hint.steps)
        elif hint and goes_back:
            self.offer = Offer.GO_BACK
            self.words = hint_words.of_going_back(hint, self._game)
        elif self._owes_nudge and not self._wants_answer:
            self._nudge()
        elif hint:
            self._tell(hint, outlines)
        else:
            self.words = hint_words.NOTHING_FOUND

    def _outlines_that_suit(self, hint: Hint) -> int:
        def is_outlined(index: int) -> bool:
            ghost = self.ghosts.get(index)
            return ghost is not None and is_near(self._game.puzzle, index, ghost, hint.placements[index])

        return len(list(takewhile(is_outlined, hint.placements)))

    def _origin_of(self, hint: Hint) -> Moment:
        if hint.restart:
            return self._game.start
        return hint.back_to or self._asked_at

    def _tell(self, hint: Hint, outlines: int) -> None:
        """With no outlines it only points at the first piece."""
        self.ghosts = dict(islice(hint.placements.items(), outlines))
        self.piece = next(reversed(self.ghosts), hint.piece)
        self.claim = hint.claim if outlines <= 1 else Claim.NONE
        self.words = hint_words.of_placing(hint, outlines, self._game)
        self._tells_of_a_stage = True
        if self.piece is not None:
            self._look_at(self.piece)

    def _play(self, start: Moment, steps: list[Step]) -> None:
        self.dismiss()
        self._has_nudged = True
        self.words = hint_words.PLAYING
        self.playback.start(start, steps)

    def _lasting_stage(self) -> list[bool]:
        """A switch that a beam sweeps across does not count."""
        return [reactor.is_set_off for reactor in self._game.machinery.reactors.values() if reactor.remembers]

    def _notice_changes(self) -> None:
        version = self._game.history.version
        if version != self._seen_version:
            self._seen_version = version
            self._notice_a_move()
        stage = self._lasting_stage()
        if stage != self._seen_stage:
            self._seen_stage = stage
            self._notice_a_new_stage()

    def _notice_a_move(self) -> None:
        """The outlines stay to be matched, but the next hint must start from the new arrangement."""
        self._is_current = False
        if self.search or self.offer or self._tells_of_going_back:
            self._stop_searching()
            self._clear()
        elif self.claim != Claim.NONE:
            self._withdraw_claim()

    def _withdraw_claim(self) -> None:
        """It was proved of an arrangement that is gone. That one way has a piece at its ghost is still true."""
        self.claim = Claim.NONE
        if self.ghost and self.ghost.placed:
            self.words = hint_words.ONE_WAY
        else:
            self._clear()

    def _notice_a_new_stage(self) -> None:
        """A search starts again only once, or a cell that keeps filling and draining would never let it end."""
        self._is_current = False
        if self.search and not self._has_searched_again:
            self._stop_searching()
            self._start_search(self._wants_answer)
            self._has_searched_again = True
        elif self._tells_of_a_stage:
            self._clear()

    def _clear(self) -> None:
        self.words = ""
        self.piece = None
        self.ghosts = {}
        self.claim = Claim.NONE
        self.offer = None
        self._is_current = False
        self._tells_of_a_stage = False
        self._tells_of_going_back = False
