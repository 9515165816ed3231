"""The last step before a message is printed."""

import sys
from collections.abc import Iterable

from game.text import safe_line


def print_errors(messages: Iterable[str]) -> None:
    for message in messages:
        print(safe_line(message), file=sys.stderr)
