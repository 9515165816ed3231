import pytest

from game.puzzle.errors import PuzzleError
from game.puzzle.packs.decor import Decor
from game.puzzle.packs.opening import open_pack
from game.wording.sentences import explain


def decors(folder, on_pack="", on_chapter=""):
    """Of a room in that chapter, one in a bare chapter, and one that is not listed."""
    for name in "abc":
        (folder / f"{name}.xml").write_text("<puzzle/>")
    (folder / "pack.xml").write_text(
        f"""<pack format="1" {on_pack}>
        <chapter {on_chapter}><room file="a.xml" x="0" y="0"/></chapter>
        <chapter><room file="b.xml" x="1" y="0"/></chapter></pack>"""
    )
    return [room.chapter.decor for room in open_pack(folder).rooms]


def test_a_pack_without_looks_keeps_its_hues(tmp_path):
    assert decors(tmp_path, on_chapter='hue="30"') == [Decor("gatehouse", 30), Decor(), Decor()]


def test_a_chapter_s_look_overrides_the_pack_s(tmp_path):
    found = decors(tmp_path, 'look=" DOME "', 'look="Gatehouse"')
    assert [decor.look for decor in found] == ["gatehouse", "dome", "dome"]


@pytest.mark.parametrize(
    ("look", "advice"), [("libary", '"library"'), ("../theme", "cistern"), ("", "cistern"), ("plain", "cistern")]
)
def test_only_built_in_looks_can_be_named(tmp_path, look, advice):
    with pytest.raises(PuzzleError) as raised:
        decors(tmp_path, on_chapter=f'look="{look}"')
    (message,) = explain(raised.value)
    assert "look" in message
    assert advice in message
