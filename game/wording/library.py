"""Words about the library's packs."""

from pathlib import Path

from game.puzzle.errors import PuzzleError
from game.saves.library.kinship import Kinship
from game.saves.library.parcels import PackLabel
from game.text import readable, set_apart
from game.wording.sentences import explain, sentence

_LONGEST_NAME = 48
_MOST_REASONS = 3


def shortened(name: str) -> str:
    """For a stranger's name among our own words."""
    return set_apart(name if len(name) <= _LONGEST_NAME else f"{name[:_LONGEST_NAME]}…")


def byline(label: PackLabel) -> str:
    if label.is_one_puzzle:
        return "A single puzzle"
    maker = f"A pack by {shortened(label.author)}" if label.author else "A pack with no author"
    return f"{maker}  ·  version {shortened(label.version)}" if label.version else maker


def progress_words(solved: int, label: PackLabel) -> str:
    if label.is_one_puzzle:
        return "Solved" if solved else "Not yet solved"
    return f"{solved} of {len(label.fingerprints)} solved"


def news_of(label: PackLabel, kinship: Kinship, replaced: bool) -> str:
    title = f"“{shortened(label.title)}”"
    if kinship is Kinship.SAME:
        return f"{title} is already in your library."
    if not replaced:
        return f"{title} is now in your library."
    if label.version:
        return f"{title} is now at version {shortened(label.version)}. Your progress is kept."
    return f"{title} has been replaced. Your progress is kept."


def doubt_about(new: PackLabel, old: PackLabel, kinship: Kinship) -> tuple[str, str]:
    """A heading, and what the player needs to know to decide."""
    heading, advice = {
        Kinship.OLDER: ("An older version", "Your progress is kept either way."),
        Kinship.CHANGED: ("Another edition", "Nothing says which is the later. Your progress is kept either way."),
        Kinship.NAMESAKE: ("Is it the same one?", "They look related, but may be different people's work."),
    }[kinship]
    return heading, f"You have {_in_full(old)}.\nThis is {_in_full(new)}.\n\n{advice}"


def reasons_for(error: Exception) -> str:
    """Why a pack is refused. A file goes by its name alone, since a whole path would bury the reason."""
    if isinstance(error, OSError) and error.filename:
        return f"{shortened(readable(Path(error.filename).name))}: {error.strerror}"
    if not isinstance(error, PuzzleError):
        return "\n".join(explain(error))
    name = shortened(readable(error.path.name))
    lines = []
    for problem in error.problems[:_MOST_REASONS]:
        place = f"{name}, line {problem.place.line}" if problem.place.line > 1 else name
        lines.append(f"{place}: {sentence(problem)}.")
    if len(error.problems) > _MOST_REASONS:
        lines.append(f"And {len(error.problems) - _MOST_REASONS} more.")
    return "\n".join(lines)


def _in_full(label: PackLabel) -> str:
    words = f"“{shortened(label.title)}”"
    if label.author:
        words += f" by {shortened(label.author)}"
    if label.version:
        words += f", version {shortened(label.version)}"
    rooms = len(label.fingerprints)
    return f"{words}, with {rooms} rooms" if rooms > 1 else words
