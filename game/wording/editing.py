"""Problems in the words of the editor, which shows pieces and fields where a file has XML."""

import re

from game.problems import Problem
from game.wording.sentences import sentence

# From the words of a file to those of the editor's panel.
_REWORDINGS = (
    (r"^<\{tag\}> \{attribute\}=", "the {tag}'s {attribute} "),
    (r"^<\{tag\}>", "the {tag}"),
    (r"<\{other_tag\}> \{other!q\}", "the {other_tag} {other!q}"),
    (r"add a <solution>", "win it in a test, or keep the solver's"),
    (r"stored solution", "kept answer"),
    (r"and store one", "and keep one"),
    (r"give <puzzle>", "give the room"),
    (r"<([\w{}-]+)>", r"\1"),
    (r" on line \{\w+\}", ""),
    (r'mark it ([\w-]+)="true"', r"switch on \1"),
    (r'add ([\w{}-]+)="\.\.\."', r"fill in \1"),
    (r'add ([\w-]+)=("[^"]*")', r"set \1 to \2"),
    (r'add "\{freedom\}" to allow', "switch on {freedom} under allow"),
    (r'remove "(\w+)" from allow', r"switch off \1 under allow"),
    (r'([\w}])=(["{])', r"\1 \2"),
)


def for_designer(problem: Problem) -> str:
    """A whole sentence that speaks of pieces and fields, and not of XML."""
    words = sentence(problem, _without_xml)
    return words[0].upper() + words[1:].removesuffix(".") + ("" if words.endswith("?") else ".")


def mend_first(problem: Problem) -> str:
    return f"Mend this first. {for_designer(problem)}"


def _without_xml(template: str) -> str:
    for pattern, replacement in _REWORDINGS:
        template = re.sub(pattern, replacement, template)
    return template
