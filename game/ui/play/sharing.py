"""Pictures and codes of solutions. Each function returns words for the player."""

import re
import time

import platformdirs

from game.puzzle.solution_codes import decode, encode
from game.rules.game import Game
from game.rules.replay import play_steps
from game.solver.planning.retracing import steps_to_this_win
from game.storage import write_atomically
from game.text import printable
from game.ui.input.clipboard import from_clipboard, to_clipboard
from game.ui.play.play import Play
from game.view.pictures import picture, png_bytes
from game.wording.sentences import explain, sentence


def save_picture(game: Game, hue: float) -> str:
    slug = re.sub(r"[^a-z0-9]+", "-", game.puzzle.id.lower())[:40].strip("-")
    path = platformdirs.user_pictures_path() / "Beamwright" / f"beamwright-{slug}-{time.strftime('%Y%m%d-%H%M%S')}.png"
    try:
        write_atomically(path, png_bytes(picture(game, (1920, 1080), hue)))
    except OSError as error:
        return f"The picture could not be saved ({error.strerror})."
    return f"Saved as {printable(str(path))}"


def copy_solution(game: Game) -> str:
    if not game.solved:
        return "Solve the room first, and then you can copy your solution."
    if (steps := steps_to_this_win(game)) is None:
        return "This win depends on timing that a code cannot hold."
    code = encode(game.puzzle, steps)
    to_clipboard(code)
    return f"Copied: {code[:200]}"


def paste_solution(play: Play) -> str:
    try:
        steps = decode(play.game.puzzle, from_clipboard())
    except ValueError as error:
        return explain(error)[0]
    if problem := play_steps(Game(play.game.puzzle), steps):
        return f"That code cannot be played: {sentence(problem)}."
    play.hint_controller.show_solution(steps)
    return ""
