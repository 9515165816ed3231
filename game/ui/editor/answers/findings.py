"""What the live analysis has found, as remarks in the order that a designer needs them."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from game.editing.answers.showing import View
from game.editing.review import Answer, Judgement
from game.editing.upkeep.meanings import Label
from game.problems import Problem
from game.solver.analysis.analysis import Analysis
from game.solver.analysis.verdict import Verdict
from game.solver.remedies.changes import Remedy
from game.solver.remedies.narrowing import Census
from game.ui.editor.answers.live_analysis import LiveAnalysis
from game.ui.editor.answers.proposals import carry_out, name_of_change
from game.ui.editor.answers.views import Views
from game.ui.editor.canvas import Canvas
from game.ui.pack_editor.verdicts import PRAISE
from game.view.theme import Theme
from game.wording.editing import about_thing, for_designer, with_line
from game.wording.sentences import sentence

_HOW_TO_BEGIN = "Add a laser, a target, and a piece that the player is allowed to handle."
_NOTHING_TO_HANDLE = (
    "The player has nothing to handle yet. Add or select a piece, and switch on move or rotate under allow."
)
_KEEP_YOURS_FIRST = (
    "To see where a wall would stop this, first show the solver your own answer: press Test, win, and keep that."
)


class Remark(NamedTuple):
    text: str
    color: str
    on_click: Callable[[], None] | None = None
    remedies: Sequence[Remedy] = ()  # with any, it is a button that makes them


class Findings:
    """`point_out` selects a thing, and shows one of its fields."""

    def __init__(
        self, canvas: Canvas, analysis: LiveAnalysis, views: Views, point_out: Callable[[Label, str], None]
    ) -> None:
        self._canvas = canvas
        self._analysis = analysis
        self._views = views
        self._point_out = point_out
        self._theme = canvas.context.theme

    def remarks(self) -> list[Remark]:
        """A mistake that several jobs come upon is told once."""
        by_text: dict[str, Remark] = {}
        for remark in self._all_remarks():
            by_text.setdefault(remark.text, remark)
        return list(by_text.values())

    def _all_remarks(self) -> Iterator[Remark]:
        analysis = self._analysis
        theme = self._theme
        faults = analysis.faults
        # The file is broken only by another program, so that is where it will be mended.
        yield from (Remark(with_line(problem), theme.bad) for problem in self._canvas.draft.broken)
        if faults:
            yield from self._on_problems(faults.problems, theme.bad)
        if faults and not faults.problems and not faults.is_a_puzzle:
            yield Remark(_NOTHING_TO_HANDLE if faults.has_a_target else _HOW_TO_BEGIN, theme.muted)
        yield from self._on_walls()
        if analysis.answer:
            yield from self._on_answer(analysis.answer)
        yield from self._on_problems(analysis.mistakes or [], theme.brass)
        if analysis.count and analysis.count.census:
            yield from self._on_ways(analysis.count.census)
        if analysis.judgement:
            yield from self._on_judgement(analysis.judgement)
        if analysis.has_crashed:
            yield Remark("The solver stopped unexpectedly. It will try again after the next edit.", theme.bad)

    def _on_problems(self, problems: Iterable[Problem], color: str) -> Iterator[Remark]:
        faults = self._analysis.faults
        for problem in problems:
            place = problem.place
            name = faults.id_at(place) if faults else ""
            label = self._canvas.contents.label_named(name)
            if label and label in self._canvas.contents.things:
                yield Remark(about_thing(problem, name), color, partial(self._point_out, label, place.attribute))
            elif faults and problem in faults.problems and place.tag != "puzzle":
                # What cannot be read is not in the room, and can only be mended in the file.
                yield Remark(with_line(problem), color)
            else:
                yield Remark(for_designer(problem), color)

    def _on_walls(self) -> Iterator[Remark]:
        steps = self._views.unwanted_steps
        walls = self._analysis.walls_against(steps)
        if walls:
            yield Remark("A wall on any mark stops this and spares the answer. Click one.", self._theme.text)
            yield self._button("Build the best wall", walls[:1])
        elif walls is not None and not self._views.choices(View.ANSWER):
            yield Remark(_KEEP_YOURS_FIRST, self._theme.text)
        elif walls is not None:
            yield Remark("No place was found where one wall stops this and spares the answer.", self._theme.text)

    def _on_answer(self, answer: Answer) -> Iterator[Remark]:
        theme = self._theme
        if answer.stored_one_fails:
            yield Remark("The kept answer no longer wins.", theme.bad, partial(self._views.show, View.ANSWER))
            yield from self._on_problems(answer.why_stored_fails, theme.bad)
        if answer.steps is None:
            yield from self._on_problems(answer.obstacles, theme.bad)
            if answer.was_only_not_found:
                yield Remark("No answer was found. That is no proof that there is none.", theme.bad)
        elif answer.is_stored:
            yield Remark("The kept answer wins.", theme.good, partial(self._views.show, View.ANSWER))
        else:
            yield Remark("An answer was found. Click to see it.", theme.good, partial(self._views.show, View.FOUND))
            yield Remark("It is not kept yet. A room needs a kept answer to go into a zip.", theme.brass)

    def _on_ways(self, census: Census) -> Iterator[Remark]:
        theme = self._theme
        if not census.rivals:
            words = "There is exactly one way." if census.is_exact else "One way is known. There may be more."
            yield Remark(words, theme.good if census.is_exact else theme.brass)
            return
        count = census.ways if census.is_exact else f"at least {census.ways}"
        see_others = partial(self._views.show_next, View.WAY)
        yield Remark(f"There are {count} ways. Click to see the others.", theme.brass, see_others)
        offers = self._analysis.offers
        if offers:
            left = "only the answer's" if offers[0].ways_left == 1 else f"{offers[0].ways_left} ways"
            yield Remark(f"To leave {left}:", theme.text)
            yield from (self._button(name_of_change(offer.remedies), offer.remedies) for offer in offers)
        elif offers is not None:
            yield Remark("No small change was found that leaves fewer.", theme.muted)

    def _on_judgement(self, judgement: Judgement) -> Iterator[Remark]:
        theme = self._theme
        analysis = judgement.analysis
        yield from on_verdict(analysis, theme)
        for number, shortcut in enumerate(analysis.shortcuts):
            see_it = partial(self._show_shortcut, number, shortcut.statement.place.piece)
            yield Remark(f"Shortcut: {sentence(shortcut.statement)}.", theme.bad, see_it)
        yield from self._on_problems(analysis.flaws, theme.bad)
        if analysis.planless is not None:
            yield Remark(f"A player with no plan wins {analysis.planless:.0%} of tries.", theme.text)
        if analysis.difficulty is not None:
            yield Remark(f"Difficulty {analysis.difficulty}.", theme.text)
        for number, route in enumerate(analysis.routes):
            yield Remark(for_designer(route.note), theme.text, partial(self._views.show, View.ROUTE, number))
        is_staged = any(window.stage for window in analysis.windows)
        for window, piece_id in zip(analysis.windows, judgement.window_ids, strict=True):
            stage = f"Stage {window.stage + 1}: " if is_staged else ""
            width = f"{window.width:.2f}°" if window.freedom.turns else f"{window.width:.2f}"
            yield Remark(
                f"{stage}{piece_id} wins over {width} of {window.freedom.word}",
                theme.muted if window.fair else theme.bad,
                partial(self._show_window, piece_id, window.stage),
            )

    def _show_shortcut(self, number: int, untouched_id: str) -> None:
        """The piece that it does without is selected, ready to be deleted or made a decoy."""
        self._views.show(View.SHORTCUT, number)
        if label := self._canvas.contents.label_named(untouched_id):
            self._point_out(label, "")

    def _show_window(self, piece_id: str, stage: int) -> None:
        canvas = self._canvas
        self._views.show(View.FOUND if self._views.choices(View.FOUND) else View.ANSWER)
        if canvas.has_a_timeline:
            stops = enumerate(canvas.showing.stops)
            canvas.go_to(next((number for number, stop in stops if stop.stage == stage), 0))
        if label := canvas.contents.label_named(piece_id):
            self._point_out(label, "")

    def _button(self, text: str, remedies: Sequence[Remedy]) -> Remark:
        return Remark(text, self._theme.text, partial(carry_out, self._canvas, remedies), remedies)


def on_verdict(analysis: Analysis, theme: Theme) -> Iterator[Remark]:
    """A failure needs no words of its own, since its faults follow."""
    if analysis.verdict in PRAISE:
        yield Remark(PRAISE[analysis.verdict], theme.good)
    elif analysis.verdict is Verdict.UNSURE:
        yield from (Remark(f"Unsure: {sentence(doubt)}.", theme.brass) for doubt in analysis.problems)
