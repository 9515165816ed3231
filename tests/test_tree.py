"""Promises about the code as a whole."""

import configparser
import importlib
import pkgutil
from collections import Counter

from helpers import ROOT

import game
from game.problems import Code
from game.wording.sentences import all_sentences

MODULES = list(pkgutil.walk_packages(game.__path__, "game."))


def test_a_wheel_holds_every_package():
    setup = configparser.ConfigParser()
    setup.read(ROOT / "setup.cfg")
    packages = {module.name for module in MODULES if module.ispkg}
    assert set(setup["options"]["packages"].split()) == {"game", "game.assets", "game.puzzles", *packages}


def test_every_problem_has_a_code_of_its_own_and_a_sentence():
    for module in MODULES:
        importlib.import_module(module.name)
    codes = [code for kind in Code.__subclasses__() for code in kind]
    assert set(all_sentences()) == set(codes)
    assert [value for value, count in Counter(code.value for code in codes).items() if count > 1] == []
