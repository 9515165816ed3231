from pathlib import Path

import pytest

from game.editing.commands.solutions import with_solution
from game.editing.text.source import Source

TYPED = "<!-- <solution> é -->\n<Puzzle format='1' title='a > b'>\n"
TYPED += "\t<mirror  X = '1'\n\t\ty='2'/> <!-- c -->\n{}</Puzzle>\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_edits_leave_every_other_byte_alone(encoding, newline):
    def as_saved(text):
        return (("\ufeff" if encoding == "utf-16-be" else "") + text.replace("\n", newline)).encode(encoding)

    stored = with_solution(as_saved(TYPED.format("")), Path("room.xml"), "<solution>\n  <x/>\n</solution>")
    assert stored == as_saved(TYPED.format("\t<solution>\n\t  <x/>\n\t</solution>\n"))
    source = Source(stored, Path("room.xml"))
    source.set_attributes(source.root[0], {"x": "it's", "y": None, "id": "<"})
    source.remove(source.root[-1])
    assert source.data == as_saved(TYPED.format("").replace("'1'\n\t\ty='2'", "'it&apos;s' id=\"&lt;\""))
