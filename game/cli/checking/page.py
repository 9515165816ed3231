"""Reports as one web page that needs no other file. It is built as a tree, so a puzzle's text can only be text."""

import base64
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import chain, repeat

from lxml import etree
from lxml.builder import E

from game.checks.outputs import PageOutput
from game.checks.report import Note, Report
from game.cli.checking.cores import Chore, in_order
from game.cli.checking.pictures import Pictures, load_painters, pictures_for
from game.cli.checking.printing import totals_of
from game.puzzle.xml.parsing import Node
from game.resources import ASSETS
from game.text import printable
from game.wording.sentences import shown_path

_NOTHING_FROM_ELSEWHERE = "default-src 'none'; img-src data:; style-src 'unsafe-inline'"
# A browser cannot open a page of some hundred megabytes, so a large pack gets smaller pictures.
_MOST_WITH_LARGE_PICTURES = 300
_LARGE = (800, 500)
_SMALL = (320, 200)


def page_html(command: str, reports: Sequence[Report], processes: int) -> bytes:
    size = _LARGE if len(reports) <= _MOST_WITH_LARGE_PICTURES else _SMALL
    chores = [Chore(report.id, partial(pictures_for, report, size)) for report in reports]
    pictured = zip(reports, in_order(chores, processes, load_painters), strict=True)
    rooms = [(f"room-{number}", report, pictures) for number, (report, pictures) in enumerate(pictured, 1)]
    rooms.sort(key=lambda room: room[1].ok)
    title = f"beamwright {command}"
    head = E.head(
        E.meta(charset="utf-8"),
        E.meta({"http-equiv": "Content-Security-Policy"}, content=_NOTHING_FROM_ELSEWHERE),
        E.meta(name="viewport", content="width=device-width"),
        E.title(title),
        E.style((ASSETS / "report.css").read_text(encoding="utf-8")),
    )
    links = [E.a({"class": _outcome(report)}, report.id, href=f"#{anchor}") for anchor, report, _ in rooms]
    body = E.body(E.h1(title), E.p(totals_of(reports)), E.nav(*links), *(_section(*room) for room in rooms))
    return PageOutput.signature + etree.tostring(E.html(head, body, lang="en"), method="html", encoding="utf-8")


def _outcome(report: Report) -> str:
    if report.verdict and report.usable:
        return report.verdict.value
    return "passed" if report.ok else "failed"


def _section(anchor: str, report: Report, pictures: Pictures) -> Node:
    outcome = _outcome(report)
    name = E.bdi(printable(pictures.title) or report.id)
    return E.section(
        E.h2(E.span({"class": outcome}, outcome), name),
        E.p({"class": "file"}, shown_path(report.path)),
        E.dl(*(E.div(E.dt(term), E.dd(value)) for term, value in report.measures.items())),
        E.ul({"class": "problems"}, *map(E.li, report.messages())),
        E.ul(*(E.li(note.text) for note in report.notes if not note.solution)),
        E.div({"class": "figures"}, *_figures(report, pictures)),
        id=anchor,
    )


def _figures(report: Report, pictures: Pictures) -> Iterator[Node]:
    for caption, jpeg in (("The start", pictures.start), ("The answer", pictures.answer)):
        if jpeg:
            yield E.figure(_image(jpeg, caption), E.figcaption(caption))
    ways = [note for note in report.notes if note.solution]
    for way, jpeg in zip(ways, chain(pictures.ways, repeat(b"")), strict=False):
        yield _way(way, jpeg)


def _way(way: Note, jpeg: bytes) -> Node:
    caption = way.text.strip()
    images = [_image(jpeg, caption)] if jpeg else []
    return E.figure({"class": "way"}, *images, E.figcaption(caption, E.pre(way.solution)))


def _image(jpeg: bytes, words: str) -> Node:
    return E.img(src=f"data:image/jpeg;base64,{base64.b64encode(jpeg).decode()}", alt=words)
