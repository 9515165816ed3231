"""Pictures, and the codes of solutions and puzzles. What a command returns is words for the player."""

import itertools
import re
import time
from pathlib import Path

import platformdirs

from game.problems import ProblemError
from game.puzzle.model.puzzle import Puzzle
from game.puzzle.packs.decor import Decor
from game.puzzle.puzzle_codes import code_of, holds_code
from game.puzzle.solution_codes import decode, encode
from game.rules.game import Game
from game.rules.replay import play_steps
from game.rules.retracing.retracing import steps_to_this_win
from game.storage import write_atomically
from game.text import printable
from game.ui.input.clipboard import from_clipboard, to_clipboard
from game.ui.play.play import Play
from game.view.pictures import picture
from game.view.png import png_bytes
from game.view.theme import Theme
from game.wording.sentences import explain, sentence


def save_picture(game: Game, decor: Decor, theme: Theme) -> str:
    slug = re.sub(r"[^a-z0-9]+", "-", game.puzzle.id.lower())[:40].strip("-")
    stem = f"beamwright-{slug}-{time.strftime('%Y%m%d-%H%M%S')}"
    data = png_bytes(picture(game, (1920, 1080), decor, theme=theme))
    try:
        path = _write_new_picture(platformdirs.user_pictures_path() / "Beamwright", stem, data)
    except OSError as error:
        return f"The picture could not be saved ({error.strerror})."
    return f"Saved as {printable(str(path))}"


def _write_new_picture(folder: Path, stem: str, data: bytes) -> Path:
    """If the name is taken, a number is added. Creating the file claims its name, even against another window."""
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / f"{stem}.png"
    for number in itertools.count(2):
        try:
            path.touch(exist_ok=False)
            break
        except FileExistsError:
            path = folder / f"{stem}-{number}.png"
    try:
        write_atomically(path, data)
    except OSError:
        path.unlink()
        raise
    return path


def copy_solution(game: Game) -> str:
    if not game.solved:
        return "Solve the room first, and then you can copy your answer."
    steps = steps_to_this_win(game)
    if steps is None:
        return "This win depends on timing that a code cannot hold."
    code = encode(game.puzzle, steps)
    to_clipboard(code)
    return f"Copied: {code[:200]}"


def copy_puzzle(puzzle: Puzzle) -> str:
    try:
        code = code_of(puzzle)
    except ProblemError as error:
        return sentence(error.problem)
    to_clipboard(code)
    return f"Copied as a line of {len(code):,} characters, without its answer. A friend can paste it into Beamwright."


def is_puzzle_pasted(in_play: Puzzle) -> bool:
    """A message may hold a puzzle and its solution. In that puzzle, it is the solution that is wanted."""
    text = from_clipboard()
    try:
        decode(in_play, text)
    except ProblemError:
        return holds_code(text)
    return False


def paste_solution(play: Play) -> str:
    try:
        steps = decode(play.game.puzzle, from_clipboard())
    except ValueError as error:
        return explain(error)[0]
    if problem := play_steps(Game(play.game.puzzle), steps):
        return f"That code cannot be played: {sentence(problem)}."
    play.hint_controller.show_solution(steps)
    return ""
