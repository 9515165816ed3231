"""Exit statuses."""

OK = 0
FAILED = 1
UNUSABLE = 2
CRASHED = 70
INTERRUPTED = 130
BROKEN_PIPE = 141


class CommandError(Exception):
    """A command cannot run. The message is one line that says why."""


def describe(error: Exception) -> str:
    return f"{error.filename or 'beamwright'}: {error.strerror or error}" if isinstance(error, OSError) else str(error)
