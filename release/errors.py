"""How the build and its trial give up."""


class ReleaseError(Exception):
    """The message says what is wrong, and how to mend it."""
