"""From a game that has been won to steps that can be stored or shared."""

from collections.abc import Callable, Iterator
from functools import partial

from game.puzzle.model.moves import Step
from game.rules.game import Game
from game.rules.history import Moment
from game.rules.journal import Line
from game.rules.retracing.guesses import Guess, moments_before, past_moments
from game.rules.retracing.scripts import Beat, Script, joined, script_of_line, steps_of, waits_too_long
from game.rules.retracing.thinning import Thinner, wins
from game.rules.time.cycles import CycleFinder
from game.rules.time.metering import UNMETERED, Allowance, Meter, Stopped

# In rays: what going straight to the arrangement may cost, when the journal is there to fall back on.
_FIRST_TRY_WORK = 1_000_000


def steps_to_this_win(played: Game, meter: Meter = UNMETERED) -> list[Step] | None:
    """Steps that have won in a replay, and that end in the player's arrangement.

    None if the win needs more waiting than a solution may hold, or rests on timing from before a save was loaded.
    """
    game = Game(played.puzzle)
    direct = _direct_win(played, game, meter)
    if direct is not None:
        return steps_of(direct)
    for script in _likely_scripts(played, game, meter):
        rehearsal = _rehearse(game, script, meter)
        if rehearsal is None:
            continue
        script, turning_points = rehearsal
        if game.solved or wins(game, script, meter):
            script = Thinner(game, script, meter).thin(turning_points)
            if not waits_too_long(script):
                return steps_of(script)
    return None


def _direct_win(played: Game, game: Game, meter: Meter) -> Script | None:
    """Most wins need only the last arrangement."""
    line = played.line
    has_whole_line = line is not None and line.origin is None
    allowance = Allowance(_FIRST_TRY_WORK, meter) if has_whole_line else meter
    try:
        guess = Guess(game, allowance)
        if guess.arrange_as(played.snapshot()) and wins(game, guess.script, allowance):
            return guess.script
    except Stopped:
        if meter.exhausted:
            raise
    return None


def _likely_scripts(played: Game, game: Game, meter: Meter) -> Iterator[Script]:
    """The journal is exact. A game that was loaded has it only from there on, so the rest are for that."""
    line = played.line
    if line and line.origin is None:
        yield script_of_line(line)
    guess = Guess(game, meter)
    past = past_moments(played)
    openings: list[Callable[[], bool]] = [
        partial(guess.pass_through, past, skipping=True),
        guess.follow_stored_solution,
        partial(guess.pass_through, past, skipping=False),
    ]
    for opening in openings:
        guess.begin()
        if opening() and guess.arrange_as(played.snapshot()):
            yield guess.script
    if line and line.origin:
        yield from _scripts_through(line.origin, line, played, guess)


def _scripts_through(origin: Moment, line: Line, played: Game, guess: Guess) -> Iterator[Script]:
    """Guess the way to where the journal begins, and follow it from there."""
    guess.begin()
    if guess.pass_through([*moments_before(origin, played), origin], skipping=True) and guess.arrange_as(origin):
        opening = list(guess.script)
        if guess.wait_for_machinery(origin):
            yield guess.script + script_of_line(line)
        yield opening + script_of_line(line)


def _rehearse(game: Game, script: Script, meter: Meter) -> tuple[Script, list[int]] | None:
    """Play a script. Returns it without idle time and whole cycles, and the beats in which the stage changed."""
    game.restore(game.start)
    beats: Script = []
    turning_points = []
    stage = game.machinery.stage
    for move, ticks in joined(script):
        if move and game.play(move):
            return None
        needed = _let_pass(game, ticks, meter)
        if game.machinery.stage != stage:
            stage = game.machinery.stage
            turning_points.append(len(beats))
        beats.append(Beat(move, needed))
    return beats, turning_points


def _let_pass(game: Game, ticks: int, meter: Meter) -> int:
    """Bring the game to where it is after so many ticks, and say how few it took."""
    if not ticks:
        return 0
    game.advance(0, meter)
    cycles = CycleFinder(game.machinery)
    passed = 0
    while passed < ticks and not game.settled:
        game.advance(1, meter)
        passed += 1
        cycle = cycles.cycle_length(game.hold) if passed < ticks else 0
        if cycle:
            rest = (ticks - passed) % cycle
            game.advance(rest, meter)
            return passed + rest
    return passed
