"""The web page of `--report`."""

import base64
import io

import pytest
from helpers import FIRST_ANSWER, FIRST_LIGHT, saved
from lxml import html
from PIL import Image

from game.cli import main

NEEDLESS = '<tray><mirror id="&lt;/pre&gt;&lt;script&gt;"/></tray>'
MARKUP = "<img src=x onerror=alert(1)>"


@pytest.fixture
def pack(tmp_path):
    folder = tmp_path / "pack"
    folder.mkdir()
    saved(folder, FIRST_LIGHT + FIRST_ANSWER, "a.xml", 'tutorial="true"')
    title = MARKUP.replace("<", "&lt;")
    saved(folder, FIRST_LIGHT + NEEDLESS + FIRST_ANSWER, "b.xml", f'title="{title}" tutorial="true"')
    saved(folder, "<mirorr/>", "c.xml")
    return folder


def page_of(pack, *command):
    page = pack / "report.html"
    main([*command, str(pack), "--report", str(page), "--jobs", "1"])
    return html.parse(page).getroot()


def captions(section):
    return [caption.text for caption in section.iter("figcaption")]


def test_it_shows_failures_first_with_their_shortcuts_and_keeps_text_as_text(pack):
    page = page_of(pack, "analyze", "--effort", "0.05")
    needless, broken, good = page.iter("section")
    assert [section.findtext("h2/span") for section in (needless, broken, good)] == ["failed", "failed", "passed"]
    assert captions(needless) == ["The start", "The answer", "without </pre><script>:"]
    assert captions(broken) == []
    assert "mirorr" in broken.findtext("ul/li")
    assert needless.findtext("h2/bdi") == MARKUP
    assert page.xpath("//script | //*[@onerror]") == []
    assert all(link.startswith(("#", "data:image/jpeg;")) for _, _, link, _ in page.iterlinks())


@pytest.mark.parametrize("command", ["verify", "solve"])
def test_the_answer_looks_different_from_the_start(command, pack):
    if command == "solve":
        saved(pack, FIRST_LIGHT, "a.xml")
    section = next(each for each in page_of(pack, command).iter("section") if each.findtext("h2/bdi").lower() == "a")
    start, answer = (base64.b64decode(image.get("src").split(",")[1]) for image in section.iter("img"))
    assert start != answer
    assert Image.open(io.BytesIO(answer)).size == (800, 500)


def test_it_replaces_only_a_page_of_its_own(pack, capsys):
    page_of(pack, "verify")
    assert len(page_of(pack, "verify").xpath("//section")) == 3
    mine = pack / "index.html"
    mine.write_text("<!DOCTYPE html>\n<p>My pack")
    for refused in ([mine], [pack / "new.xml"], [pack / "both", "--junit", pack / "both"]):
        assert main(["verify", str(pack / "a.xml"), "--report", *map(str, refused)]) == 2
    assert mine.read_text().endswith("My pack")
    assert not (pack / "new.xml").exists()
    assert not (pack / "both").exists()
