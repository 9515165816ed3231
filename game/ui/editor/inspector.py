"""The property panel. Its rows come from each element's declared attributes, so it knows no kind of piece."""

from collections.abc import Callable, Iterator
from functools import partial

from game.editing.commands.settings import set_text
from game.editing.commands.sockets import plug
from game.editing.commands.wiring import toggle_drive
from game.editing.text.attributes import declared, drives_in, value_of
from game.editing.upkeep.meanings import Label
from game.problems import ProblemError
from game.puzzle.model.element import Attribute
from game.puzzle.model.piece import Piece
from game.puzzle.model.values import LINE, Flag, Points, Words, format_number
from game.puzzle.pieces.chambers import Routed
from game.puzzle.xml.grammar import IN_PIECE
from game.puzzle.xml.parsing import Node, tag_of, written
from game.puzzle.xml.repeats import STEP_PREFIX
from game.ui.editor.canvas import Canvas
from game.ui.editor.tools import Tools
from game.ui.widgets.form import Form, Section, TextRow, Toggle, ToggleRow
from game.ui.widgets.widget import Widget

_FIRST = ("id", "title", "x", "y", "angle", "allow", "color", "needs", "pulse")
_FIRST_OF_THE_LAST = ("sockets", "angle-step", "size-step")
_LAST = {*Piece.attributes(), *Routed.attributes(), "max-internal-reflections"}
_PITCH_DOC = "pitch: How far apart the sockets lie."
_MOST_WORDS_BESIDE = 2
_MOST_SETS_OFFERED = 7


class Inspector:
    """A section shows one element: the selection, its drive, the repeats round it, or else the room.

    A row's key is its section's number, counting out from the selection, and its attribute's name.
    """

    def __init__(self, canvas: Canvas, tools: Tools) -> None:
        self._canvas = canvas
        self._tools = tools
        self.form = Form()
        self.pointed_out: Widget | None = None  # the field that a clicked remark is about
        canvas.on_selection.append(self._refresh)

    def point_out(self, name: str) -> None:
        """Bring an attribute's row into view, until the next change."""
        rows = (row for section in reversed(self.form.sections) for row in section.rows)
        row = next((row for row in rows if row.label == name), None)
        if row:
            form = self.form
            self.pointed_out = (
                form.field(row.key) if isinstance(row, TextRow) else form.toggle(row.key, row.toggles[0].name)
            )
            self.form.reveal(self.pointed_out)

    def _refresh(self) -> None:
        self.pointed_out = None
        groups = self._groups_of_nodes()
        subject = groups[0][0]
        sections = [
            Section(self._heading(number, nodes), list(self._rows(number, nodes, subject)))
            for number, nodes in enumerate(groups)
        ]
        if self._tools.is_laying_sockets:
            sections.append(self._brush_section())
        # The piece has the most rows, so its drive and repeats come first, where they can be seen.
        self.form.show_sections(sections[::-1])

    def _heading(self, section: int, nodes: list[Node]) -> str:
        canvas = self._canvas
        tag = tag_of(nodes[0])
        if section == 0 and len(canvas.selection) > 1:
            return f"{len(canvas.selection)} selected: this edits them all"
        return f"{tag}, as it starts" if section == 0 and canvas.posed is not None else tag

    def _groups_of_nodes(self) -> list[list[Node]]:
        """A row shows the value of its group's first element, and sets that of them all."""
        canvas = self._canvas
        if not canvas.selection:
            return [[canvas.contents.node_of(canvas.room)]]
        nodes = list(dict.fromkeys(map(canvas.contents.node_of, reversed(canvas.selection))))
        repeats = [above for above in nodes[0].iterancestors() if tag_of(above) == "repeat"]
        return [nodes, *([node] for node in (*drives_in(nodes[0]), *repeats))]

    def _rows(self, section: int, nodes: list[Node], subject: Node) -> Iterator[TextRow | ToggleRow]:
        node = nodes[0]
        attributes = declared(node)
        names = [name for name in attributes if _is_worth_a_row(node, name, subject)]
        if len(nodes) > 1 and "id" in names:
            names.remove("id")  # no two can share one
        for name in sorted(names, key=_row_order):
            yield self._row((section, name), nodes, attributes[name])
        if "allow" in attributes and "x" in attributes:
            yield self._drive_row(section, node)

    def _row(self, key: tuple[int, str], nodes: list[Node], attribute: Attribute) -> TextRow | ToggleRow:
        name = key[1]
        doc = f"{name}: {attribute.doc}"
        kind = attribute.kind
        set_to = partial(self._set, nodes, name)
        if name == "sockets":
            return self._sockets_row(key, set_to)
        if isinstance(kind, Words):
            chosen = _value_text(nodes[0], name).split()
            toggles = [
                Toggle(word, word in chosen, partial(set_to, _toggled(kind, chosen, word))) for word in kind.masks
            ]
            return ToggleRow(key, name, toggles, doc, wide=len(toggles) > _MOST_WORDS_BESIDE)
        if isinstance(kind, Flag):
            is_on = _value_text(nodes[0], name) == kind.format(True)
            toggle = Toggle("flag", is_on, partial(set_to, "" if is_on else "true"), label="yes" if is_on else "no")
            return ToggleRow(key, name, [toggle], doc)
        text = written(nodes[0], name) or _value_text(nodes[0], name)
        is_long = kind is LINE or isinstance(kind, Points)
        return TextRow(key, name, text, set_to, doc, wide=is_long, selects_all=not is_long)

    def _sockets_row(self, key: tuple[int, str], set_to: Callable[[str], None]) -> ToggleRow:
        canvas = self._canvas

        def plug_into(socket_set: Label) -> None:
            canvas.apply(partial(plug, canvas.contents, canvas.selection, socket_set))

        toggles = [Toggle("", not canvas.set_in_use, partial(set_to, ""), "none"), *self._set_toggles(plug_into)]
        doc = "sockets: The set that it must stand in. Lay one from the palette, then drop the piece on it."
        return ToggleRow(key, "sockets", toggles, doc, wide=len(toggles) > 1)

    def _brush_section(self) -> Section:
        canvas = self._canvas
        brush = self._tools.socket_brush

        def set_pitch(text: str) -> None:
            brush.set_pitch(text)
            self._refresh()

        new_set = Toggle("", not canvas.selected_set, partial(canvas.select, []), "new set")
        sets = [new_set, *self._set_toggles(lambda label: canvas.select([label]))]
        rows: list[TextRow | ToggleRow] = [
            TextRow("pitch", "pitch", format_number(brush.pitch), set_pitch, _PITCH_DOC, selects_all=True),
            ToggleRow("set", "adds to", sets, "The set that new sockets join.", wide=True),
        ]
        return Section("socket brush", rows)

    def _set_toggles(self, choose: Callable[[Label], object]) -> list[Toggle]:
        """For the room's last few sets of sockets, and always for the one in use."""
        canvas = self._canvas
        labels = [each.id for each in canvas.socket_sets[-_MOST_SETS_OFFERED:]]
        if canvas.set_in_use and canvas.set_in_use not in labels:
            labels[:1] = [canvas.set_in_use]
        name_of = canvas.contents.name_of
        return [Toggle(name_of(label), label == canvas.set_in_use, partial(choose, label)) for label in labels]

    def _drive_row(self, section: int, node: Node) -> ToggleRow:
        canvas = self._canvas
        present = {tag_of(drive) for drive in drives_in(node)}
        toggles = [
            Toggle(tag, tag in present, partial(canvas.apply, partial(toggle_drive, canvas.contents, node, tag)))
            for tag in IN_PIECE
        ]
        return ToggleRow((section, "drive"), "carried by", toggles, wide=True)

    def _set(self, nodes: list[Node], name: str, text: str) -> None:
        self._canvas.apply(partial(set_text, self._canvas.contents, nodes, name, text.strip() or None))


def _is_worth_a_row(node: Node, name: str, subject: Node) -> bool:
    """A repeat offers a step only for the angle, and for what is particular to the selected kind."""
    if not name.startswith(STEP_PREFIX) or written(node, name):
        return name != "format"
    stepped = name.removeprefix(STEP_PREFIX)
    return stepped == "angle" or (stepped in declared(subject) and stepped not in Piece.attributes())


def _row_order(name: str) -> int:
    """The particular before the general."""
    if name in _FIRST:
        return _FIRST.index(name)
    if name in _FIRST_OF_THE_LAST:
        return len(_FIRST) + 1
    return len(_FIRST) + 2 if name in _LAST else len(_FIRST)


def _value_text(node: Node, name: str) -> str:
    """As the format would write it; empty if there is no value, or none that can be read."""
    try:
        value = value_of(node, name)
    except ProblemError:
        return ""
    return "" if value is None else declared(node)[name].kind.format(value)


def _toggled(kind: Words, chosen: list[str], word: str) -> str:
    """The text of a list of words with one switched on or off."""
    alone = (*kind.alone, "white")
    if word in alone:
        return word
    words = set(chosen) ^ {word}
    return " ".join(each for each in kind.masks if each in words and each not in alone)
