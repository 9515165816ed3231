"""Changing part of an XML file in the file's own style, and leaving every other byte alone."""

import re
from collections.abc import Mapping, Sequence
from xml.sax.saxutils import escape

from lxml import etree

from game.editing.refusals import EditTrouble, refuse
from game.editing.text.text_tree import Attach, Detach, Markup, Rewrite, TextTree
from game.puzzle.xml.parsing import MAX_BYTES, MAX_ELEMENTS, Node, tag_of
from game.puzzle.xml.spans import ATTRIBUTE, MARKUP

_INDENT = "  "
_TAG_NAME = re.compile(r"<([^\s/>]+)")
_ROW = re.compile(r"\S(?:[^\r\n]*\S)?")

# The text for each attribute, or None to remove it.
Texts = dict[str, str | None]


class Source(TextTree):
    """XML that is handed in or out has plain line ends, and no indent of its own."""

    def text_of(self, node: Node) -> str:
        text = self.whole_text_of(node).removeprefix(self.markup_of(node).before)
        return text.replace("\r\n", "\n").replace("\n" + self._indent_of(node), "\n")

    def comments_in(self, node: Node) -> list[str]:
        return [markup[0] for markup in MARKUP.finditer(self.text_of(node)) if markup["comment"]]

    def refuse_if_too_large(self) -> None:
        if self.element_count > MAX_ELEMENTS or len(self.data) > MAX_BYTES:
            refuse(EditTrouble.FILE_TOO_LARGE)

    def set_attributes(self, node: Node, texts: Mapping[str, str | None]) -> None:
        if not texts:
            return
        markup = self.markup_of(node)
        start_tag = _with_attributes(markup.start_tag, texts)
        self.perform(Rewrite(node, markup._replace(start_tag=start_tag), _attributes_after(node, texts), node.text))

    def set_rows(self, node: Node, rows: Sequence[str], old_rows: Sequence[str]) -> None:
        """Change those lines of an element's content that differ. Extra rows go on top."""
        markup = self.markup_of(node)
        added = len(rows) - len(old_rows)
        top = self._laid_out("\n".join(rows[: added + 1]), self._indent_of(node) + _INDENT)
        without_comments = MARKUP.sub(lambda found: " " * len(found[0]), markup.before_end)
        parts = []
        reached = 0
        for line, row, old in zip(_ROW.finditer(without_comments), [top, *rows[added + 1 :]], old_rows, strict=False):
            if row != old:
                parts += [markup.before_end[reached : line.start()], row]
                reached = line.end()
        content = "".join([*parts, markup.before_end[reached:]])
        self.perform(Rewrite(node, markup._replace(before_end=content), dict(node.items()), "\n".join(rows)))

    def append(self, parent: Node, xml: str) -> list[Node]:
        """Add to the end of an element, but before a stored solution. Raises PuzzleError if `xml` is not XML."""
        nodes = self.parse_elements(self._laid_out(xml, self._inner_indent(parent)))
        for node in nodes:
            self._put_last(node, parent)
        return nodes

    def insert_before(self, sibling: Node, xml: str) -> Node:
        (node,) = self.parse_elements(self._laid_out(xml, self._indent_of(sibling)))
        self._put_before(node, sibling)
        return node

    def replace(self, old: Node, xml: str) -> Node:
        (node,) = self.parse_elements(self._laid_out(xml, self._indent_of(old)))
        parent, position = self.place_of(old)
        self._restyle(node, before=self.markup_of(old).before)
        self.perform(Detach(old))
        self.perform(Attach(node, parent, position))
        return node

    def remove(self, node: Node) -> None:
        """An element that has a line to itself takes the line with it."""
        parent, position = self.place_of(node)
        before = self.markup_of(node).before
        self.perform(Detach(node))
        siblings = self.children_of(parent)
        if position < len(siblings):
            following = siblings[position]
            self._restyle(following, before=_joined(before, self.markup_of(following).before))
        else:
            self._restyle(parent, before_end=_joined(before, self.markup_of(parent).before_end))

    def move(self, node: Node, parent: Node) -> None:
        """To where `append` would put it. It stays the same element."""
        old_line = "\n" + self._indent_of(node)
        self.remove(node)
        new_line = "\n" + self._inner_indent(parent)
        for each in node.iter("*"):
            indented = Markup(*(text.replace(old_line, new_line) for text in self.markup_of(each)))
            self._restyle(each, **indented._asdict())
        self._put_last(node, parent)

    def _put_last(self, node: Node, parent: Node) -> None:
        children = self.children_of(parent)
        if children and tag_of(children[-1]) == "solution":
            self._put_before(node, children[-1])
            return
        self._open_up(parent)
        before_end = self.markup_of(parent).before_end
        words = before_end.rstrip()
        space = before_end[len(words) :]
        if "\n" not in space:
            space = self.newline + self._indent_of(parent) + space
        self._restyle(node, before=words + self.newline + self._inner_indent(parent))
        self._restyle(parent, before_end=space)
        self.perform(Attach(node, parent, len(children)))

    def _put_before(self, node: Node, sibling: Node) -> None:
        parent, position = self.place_of(sibling)
        indent = self._indent_of(sibling) or self._inner_indent(parent)
        self._restyle(node, before=self.markup_of(sibling).before)
        self._restyle(sibling, before=self.newline + indent)
        self.perform(Attach(node, parent, position))

    def _open_up(self, node: Node) -> None:
        """An element that closes itself gets an end tag."""
        markup = self.markup_of(node)
        if not markup.end_tag:
            end_tag = f"</{_TAG_NAME.findall(markup.start_tag)[0]}>"
            self._restyle(node, start_tag=markup.start_tag.removesuffix("/>") + ">", end_tag=end_tag)

    def _restyle(self, node: Node, **parts: str) -> None:
        """Change an element's text in a way that leaves its meaning alone."""
        self.perform(Rewrite(node, self.markup_of(node)._replace(**parts), dict(node.items()), node.text))

    def _indent_of(self, node: Node) -> str:
        _, newline, last_line = self.markup_of(node).before.rpartition("\n")
        return last_line if newline and not last_line.strip() else ""

    def _inner_indent(self, parent: Node) -> str:
        children = self.children_of(parent)
        if children and (indent := self._indent_of(children[-1])):
            return indent
        return self._indent_of(parent) + _INDENT

    def _laid_out(self, xml: str, indent: str) -> str:
        return xml.replace("\n", self.newline + indent)


def _joined(before: str, after: str) -> str:
    """The texts on the two sides of an element that has gone, without the line that it leaves empty."""
    above, newline_before, line_start = before.rpartition("\n")
    line_end, newline_after, below = after.partition("\n")
    if newline_before and newline_after and not (line_start + line_end).strip():
        return f"{above}\n{below}"
    return before + after


def _with_attributes(start_tag: str, texts: Mapping[str, str | None]) -> str:
    """Those that are there keep their place, case and quotes. New ones go last."""
    pending = dict(texts)
    tag = _TAG_NAME.findall(start_tag)[0]
    own_prefix = tag[: tag.find(":") + 1]
    reached = 1 + len(tag)
    parts = [start_tag[:reached]]
    for found in ATTRIBUTE.finditer(start_tag, reached):
        reached = found.end()
        name = found["name"].removeprefix(own_prefix).lower()
        if name not in pending:
            parts.append(found[0])
        elif (text := pending.pop(name)) is not None:
            parts.append(start_tag[found.start() : found.start("value")] + _quoted(text, found["value"][0]))
    parts += [f" {name}={_quoted(text)}" for name, text in pending.items() if text is not None]
    return "".join([*parts, start_tag[reached:]])


def _attributes_after(node: Node, texts: Mapping[str, str | None]) -> dict[str, str]:
    """What the start tag will read as."""
    own_namespace = f"{{{etree.QName(node).namespace}}}"
    as_spelled = {name.removeprefix(own_namespace).lower(): name for name in reversed(node.keys())}
    attributes = dict(node.items())
    for name, text in texts.items():
        if text is None:
            attributes.pop(as_spelled.get(name, name), None)
        else:
            attributes[as_spelled.get(name, name)] = text
    try:
        etree.Element("trial", attributes)
    except ValueError:
        refuse(EditTrouble.CONTROL_CHARACTER)
    return attributes


def _quoted(text: str, mark: str = '"') -> str:
    entity = "&quot;" if mark == '"' else "&apos;"
    return mark + escape(text, {mark: entity}) + mark
