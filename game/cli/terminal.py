"""The last step before a message is printed."""

import sys
from collections.abc import Iterable

from game.text import printable


def safe_line(message: str) -> str:
    """A message may repeat words that were cleaned only for the window, where marks of direction do no harm."""
    return message if message.isprintable() else printable(message)


def print_errors(messages: Iterable[str]) -> None:
    for message in messages:
        print(safe_line(message), file=sys.stderr)
