"""The installed packages that the game needs, and those that it does not."""

import configparser
from functools import cache
from importlib import metadata

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from release.places import ROOT


@cache
def needed_distributions() -> dict[str, metadata.Distribution]:
    """Those that setup.cfg requires, and all that they do, by name."""
    setup = configparser.ConfigParser()
    setup.read(ROOT / "setup.cfg")
    waiting = setup["options"]["install_requires"].strip().splitlines()
    needed: dict[str, metadata.Distribution] = {}
    while waiting:
        requirement = Requirement(waiting.pop())
        name = canonicalize_name(requirement.name)
        applies = not requirement.marker or requirement.marker.evaluate({"extra": ""})
        if applies and name not in needed:
            needed[name] = metadata.distribution(name)
            waiting += needed[name].requires or []
    return needed


def unneeded_modules() -> list[str]:
    """Libraries try to import much that they can do without. None of it may get in because it happens to be here."""
    wanted = {"beamwright", *needed_distributions()}
    owners = metadata.packages_distributions()
    return [module for module, names in owners.items() if wanted.isdisjoint(map(canonicalize_name, names))]
