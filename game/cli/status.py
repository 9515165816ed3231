"""Exit statuses."""

OK = 0
FAILED = 1
UNUSABLE = 2
CRASHED = 70
INTERRUPTED = 130
BROKEN_PIPE = 141


class CommandError(Exception):
    """A command cannot run. The message is one line that says why."""
