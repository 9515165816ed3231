"""Text from strangers' files, made safe to show."""


def printable(text: str) -> str:
    """Safe on one line of a terminal or a report."""
    return "".join(char if char.isprintable() else "\ufffd" for char in " ".join(text.split()))


def quote(text: str) -> str:
    return f'"{printable(text[:40])}{"..." if len(text) > 40 else ""}"'
