"""Turning problems into text. The sentences themselves are in `problems/`."""

import importlib
import pkgutil
from collections.abc import Callable, Mapping
from functools import cache
from pathlib import Path
from string import Formatter
from typing import Any

import game.wording.problems
from game.problems import Code, Problem, ProblemError
from game.puzzle.errors import PuzzleError
from game.text import printable, quote

# A template may name the problem's arguments and the fields of its place. "{name!q}" puts a stranger's text in quotes.
# Where the wording depends on the arguments, a function picks the template.
Sentences = Mapping[Code, str | Callable[[Problem], str]]


def sentence(problem: Problem, reword: Callable[[str], str] = str) -> str:
    """`reword` changes each template before it is filled in, so it never sees a stranger's text."""
    template = reword(template_of(problem))
    return _Wording(reword).vformat(template, (), {**problem.place._asdict(), **problem.arguments})


def template_of(problem: Problem) -> str:
    template = all_sentences()[problem.code]
    return template(problem) if callable(template) else template


def located(problem: Problem, path: Path) -> str:
    """In the form that editors and CI logs link to."""
    return f"{shown_path(path)}:{problem.place.line}: {sentence(problem)}"


def shown_path(path: Path | str) -> str:
    text = str(path)
    return text if text.isprintable() else printable(text)


def explain(error: Exception) -> list[str]:
    """One line for each thing that an error has to tell."""
    if isinstance(error, PuzzleError):
        return [located(problem, error.path) for problem in error.problems]
    if isinstance(error, ProblemError):
        return [sentence(error.problem)]
    if isinstance(error, OSError):
        return [f"{shown_path(error.filename or 'beamwright')}: {printable(str(error.strerror or error))}"]
    return [printable(str(error))]


@cache
def all_sentences() -> Sentences:
    found: dict[Code, str | Callable[[Problem], str]] = {}
    for entry in pkgutil.iter_modules(game.wording.problems.__path__, "game.wording.problems."):
        found |= importlib.import_module(entry.name).SENTENCES
    return found


class _Wording(Formatter):
    def __init__(self, reword: Callable[[str], str]) -> None:
        self._reword = reword

    def convert_field(self, value: Any, conversion: str | None) -> Any:
        if isinstance(value, Problem):
            return sentence(value, self._reword)
        if isinstance(value, tuple):
            return ", ".join(str(self.convert_field(each, conversion)) for each in value)
        if conversion == "q":
            return quote(value)
        return super().convert_field(value, conversion)
