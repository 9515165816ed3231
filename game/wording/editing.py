"""Problems in the words of the editor, which shows pieces and fields where a file has XML."""

import re
from string import Formatter

from game.problems import Problem, ProblemError
from game.puzzle.errors import PuzzleError
from game.wording.sentences import explain, sentence, template_of

# From the words of a file to those of the editor's panel. An example of how XML is written stays as it is.
_REWORDINGS = (
    (r"^<\{tag\}> \{attribute\}=", "the {tag}'s {attribute} "),
    (r"^<\{tag\}>", "the {tag}"),
    (r"<\{other_tag\}> \{other!q\}", "the {other_tag} {other!q}"),
    (r"add a <solution>", "win it in a test, or keep the solver's"),
    (r"a second <solution>", "two kept answers"),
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
    (r"(\{name\}|has ring|as min-intensity)=", r"\1 "),
)
_NAMING_FIELDS = {"piece", "id"}


def for_designer(problem: Problem) -> str:
    """A whole sentence that speaks of pieces and fields, and not of XML."""
    words = sentence(problem, _without_xml)
    return words[0].upper() + words[1:].removesuffix(".") + ("" if words.endswith("?") else ".")


def about_thing(problem: Problem, name: str) -> str:
    """The same, led by the id of the thing and by its field, unless it tells them itself."""
    attribute = problem.place.attribute
    if attribute:
        return f"{name} · {attribute}: {for_designer(problem)}"
    return for_designer(problem) if _names_its_thing(problem) else f"{name}: {for_designer(problem)}"


def with_line(problem: Problem) -> str:
    """For what can only be mended in the file."""
    return f"line {problem.place.line}: {sentence(problem)}"


def mend_first(problem: Problem) -> str:
    return f"Mend this first. {for_designer(problem)}"


def why_not_done(error: Exception) -> str:
    if isinstance(error, PuzzleError):
        return f"That was not done. {for_designer(error.problems[0])}"
    return for_designer(error.problem) if isinstance(error, ProblemError) else explain(error)[0]


def _names_its_thing(problem: Problem) -> bool:
    fields = {field for _, field, _, _ in Formatter().parse(template_of(problem))}
    causes = [each for each in problem.arguments.values() if isinstance(each, Problem)]
    return bool(fields & _NAMING_FIELDS) or any(map(_names_its_thing, causes))


def _without_xml(template: str) -> str:
    for pattern, replacement in _REWORDINGS:
        template = re.sub(pattern, replacement, template)
    return template
