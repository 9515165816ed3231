import shutil
import subprocess
import sys

from helpers import ROOT

from game.puzzle.pieces.catalog import PIECES


def test_the_kinds_keep_their_order_and_each_has_its_own_tag():
    released = "laser target wall tiles mirror curved-mirror splitter filter prism ball lens intensifier black-hole"
    released += " switch cell door ice ring chamber"
    tags = [kind.tag for kind in PIECES]
    assert [tag for tag in tags if tag in released.split()] == released.split()
    assert len(set(tags)) == len(tags)


def test_a_new_kind_finds_its_place_by_itself(tmp_path):
    shutil.copytree(ROOT / "game", tmp_path / "game", ignore=shutil.ignore_patterns("__pycache__"))
    (tmp_path / "game" / "puzzle" / "pieces" / "additions.py").write_text(
        "from game.puzzle.pieces.plates import Mirror\n"
        "from game.puzzle.pieces.sensors import Sensor\n"
        "class Beacon(Sensor): tag = 'beacon'\n"
        "class Foil(Mirror): tag = 'foil'\n"
    )
    script = "from game.puzzle.pieces.catalog import PIECES; print(*(kind.tag for kind in PIECES))"
    tags = subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path, text=True)
    assert " mirror foil curved-mirror " in tags
    assert tags.index(" cell ") < tags.index(" beacon ") < tags.index(" door ")
