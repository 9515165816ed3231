"""The rooms, packs and other files that the monkey is let loose on."""

import shutil
from datetime import date
from zipfile import ZipFile

from helpers import CASES

from game.puzzle.packs.opening import open_pack
from game.resources import PUZZLES
from game.saves.generated.daily import daily_order
from game.saves.generated.series import Series
from game.saves.generated.stored_room import keep_file

TODAY = date(2031, 3, 4)

# The target is lit from the first tick, and never for long enough.
TEASE = """<puzzle format="1" id="tease">
  <laser x="2" y="8" color="red" period="2" pulse="0.55"/>
  <target x="16" y="8" needs="red"/>
  <mirror x="24" y="4" angle="20" allow="rotate"/>
</puzzle>
"""
# Two sets that share a socket, pieces that get in each other's way, machinery, and a free piece among them.
BOARD = """<puzzle format="1" id="board" width="24" height="14">
  <sockets id="a" points="6,4 6,10 9,7 12,4 12,6 12,10"/>
  <sockets id="b" points="12,10 17,4 17,10 20,7"/>
  <laser x="1" y="4" color="red green"/>
  <target x="9" y="4" needs="red green" clear="true"/>
  <target x="3" y="10" needs="red"/>
  <switch id="s" x="12" y="13"/>
  <door x="15" y="7" angle="90" wire="s"/>
  <mirror x="12" y="4" angle="45" length="1.4" allow="move rotate" angle-step="90" sockets="a"/>
  <curved-mirror x="6" y="10" allow="move rotate" angle-step="15" sockets="a"/>
  <prism x="17" y="4" allow="move rotate resize" angle-step="30" size-step="0.5" sockets="b"/>
  <mirror x="21" y="2" allow="move rotate"/>
  <tray>
    <splitter length="3" angle="45" allow="rotate" angle-step="45" sockets="a"/>
    <mirror length="1.4" allow="rotate" sockets="b"/>
  </tray>
</puzzle>
"""
# Chambers that move, are moved, nest and melt, with spares of their own, and a wire and a route through their walls.
BOXES = """<puzzle format="1" id="boxes" width="60" height="34" ring="down" down="tram">
  <laser x="1" y="4" color="red"/>
  <switch id="s" x="9" y="4"/>
  <ring x="5" y="20"/>
  <mirror x="5" y="9" allow="move rotate resize"/>
  <chamber id="tram" x="20" y="26" width="12" height="8" ring="terminal" terminal="5,5">
    <motor by="20,0" period="8"/>
    <target x="30" y="20" needs="blue"/>
    <mirror x="12" y="12" length="4" allow="move rotate"/>
    <tray><prism allow="move rotate"/></tray>
  </chamber>
  <chamber id="crate" x="40" y="10" width="14" height="10" zoom="3" allow="move">
    <laser x="2" y="3" color="green" wire="s"/>
    <mirror x="20" y="3" length="3" allow="rotate resize"/>
    <chamber id="seed" x="30" y="20" width="1" height="1" zoom="10">
      <target x="8" y="8" needs="red green"/>
      <tray><mirror allow="move rotate"/></tray>
    </chamber>
  </chamber>
  <laser x="14" y="14" angle="270"/>
  <intensifier x="14" y="11" length="2"/>
  <chamber id="igloo" x="14" y="8" width="3" height="2" melts="6"><mirror x="5" y="4" allow="rotate"/></chamber>
  <tray><mirror allow="move rotate"/></tray>
</puzzle>
"""
# The first mirror can be aimed straight at the target. That skips the second.
_BENT_TWICE = """<puzzle format="1" tutorial="true">
  <laser x="2" y="4" color="red"/>
  <target x="26" y="14" needs="red"/>
  <mirror id="m" x="16" y="4" angle="80" length="2" allow="rotate"/>
  <mirror id="n" x="16" y="14" length="2" {second}/>
  <solution><rotate piece="m" angle="45"/>{second_step}</solution>
</puzzle>
"""
WITH_A_ROUTE = _BENT_TWICE.format(second='angle="45"', second_step="")
WITH_A_SHORTCUT = _BENT_TWICE.format(second='angle="90" allow="rotate"', second_step='<rotate piece="n" angle="45"/>')
UNANSWERED = """<puzzle format="1" tutorial="true">
  <laser x="2" y="4" color="red"/>
  <target x="16" y="14" needs="red"/>
  <rail id="r" x="16" y="8" radius="4"/>
  <mirror x="16" y="4" angle="20" allow="move rotate" on-rail="r"/>
</puzzle>
"""
WITH_TWO_WAYS = """<puzzle format="1" tutorial="true">
  <sockets id="a" points="8,4 16,4 22,4"/>
  <laser x="2" y="4" color="red"/>
  <mirror x="8" y="14" angle="45"/>
  <target x="16" y="14" needs="red"/>
  <tray><mirror id="m" length="1.4" angle="45" allow="rotate" angle-step="90" sockets="a"/></tray>
  <solution><move piece="m" x="8" y="4"/></solution>
</puzzle>
"""
# As a text editor might leave it: shapes without sizes, names of nothing, and what cannot be read at all.
HALF_FINISHED = """<puzzle format="1" width="24" height="14" requires="gone" ring="down">
  <tiles>
    ##..
    #...
  </tiles>
  <laser x="1" y="7" wire="gone"/>
  <rail id="r" x="12" y="7"/>
  <mirror x="12" y="7" allow="move" on-rail="r" min-angle="10"/>
  <zone id="z" x="18" y="4"/>
  <pit x="5" y="11" points="0,0 2,0 0,2"/>
  <sockets id="a" points="8,3 30,3"/>
  <prism x="9" y="3" sockets="a" zone="z" allow="move resize" min-size="3" max-size="2"/>
  <ball x="9" y="4"/>
  <lens x="20" y="11" length="9" radius="1"/>
  <repeat count="3" x="14" y="11" step="2,0"><wall id="w" x="0" y="0"><motor wire="w"/></wall></repeat>
  <target id="w" x="40" y="7"/>
  <mirror x="wide" y="2"/>
  <miror/>
  <tray><repeat count="2"><mirror sockets="gone"/></repeat><door/></tray>
  <solution><move piece="gone" x="1" y="1"/><rotate piece="mirror-1"/><wait seconds="1"/></solution>
</puzzle>
"""
STAGED = (CASES / "former" / "23-burning-bridges.xml").read_text(encoding="utf-8")

_OWN_CHAPTER = """<chapter title="Monkey">
  <room file="boxes.xml" x="38" y="40"/>
  <room file="board.xml" x="39" y="40"/>
  <room file="tease.xml" x="40" y="40"/>
</chapter>"""
_SMALL_PACK = {
    "pack.xml": """<pack format="1" id="small" title="Small" author="A monkey" version="1.10" ending="The end.">
  <chapter title="Dawn" opening="It begins." closing="It ends.">
    <room file="route.xml" x="0" y="0"/>
    <room file="shortcut.xml" x="1" y="0"/>
  </chapter>
  <chapter title="Attic" after="Dawn" look="library"><room file="ways.xml" x="0" y="1"/></chapter>
  <chapter title="Cellar" after="route.xml"><room file="staged.xml" x="0" y="-2"/></chapter>
</pack>""",
    "route.xml": WITH_A_ROUTE,
    "shortcut.xml": WITH_A_SHORTCUT,
    "ways.xml": WITH_TWO_WAYS,
    "staged.xml": STAGED,
    "unlisted.xml": WITH_A_ROUTE.replace('x="26"', 'x="28"'),
}


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text.encode())
    return path


def copy_of_the_campaign(folder):
    """With three more rooms at its end: one of chambers, a board of sockets, and one that no steady play wins."""
    shutil.copytree(PUZZLES, folder)
    for name, text in (("tease", TEASE), ("boxes", BOXES), ("board", BOARD)):
        write(folder / f"{name}.xml", text)
    manifest = folder / "pack.xml"
    write(manifest, manifest.read_text(encoding="utf-8").replace("</pack>", f"{_OWN_CHAPTER}</pack>"))
    return open_pack(folder)


def small_pack(folder):
    for name, text in _SMALL_PACK.items():
        write(folder / name, text)
    return folder


def small_zip(path, version):
    with ZipFile(path, "w") as archive:
        for name, text in _SMALL_PACK.items():
            archive.writestr(name, text.replace('version="1.10"', f'version="{version}"'))
    return path


def things_to_drop(folder):
    """Some that can be opened, and some that cannot."""
    return [
        small_pack(folder / "pack"),
        folder / "pack" / "ways.xml",
        folder / "pack" / "pack.xml",
        small_zip(folder / "small.zip", "1.10"),
        write(folder / "one" / "boxes.xml", BOXES),
        write(folder / "one" / "broken.xml", BOARD[:300]),
        write(folder / "one" / "letter.zip", "Dear monkey"),
        folder / "one" / "missing.xml",
    ]


def store_daily_room(store):
    _store_as_generated(store, daily_order(TODAY))


def store_endless_room(store, level):
    series = Series(store, level)
    _store_as_generated(store, series.order(series.tally().in_hand))


def _store_as_generated(store, order):
    """So that a short run gets to play it. Any others are made as they are in the game."""
    keep_file(store, order, BOARD.replace('id="board"', f'id="generated-{order.seed}"'))
