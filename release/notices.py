"""The licence notices of all that a build holds.

A wheel brings its own. Most bring none for the libraries inside them, so `licences/libraries.toml` lists those.
"""

import platform
import re
import tomllib
from dataclasses import dataclass, field
from fnmatch import fnmatch
from importlib import metadata
from pathlib import Path

from game import __version__
from release.dependencies import needed_distributions
from release.errors import ReleaseError
from release.places import RELEASE

NOTICES_FILE = "Licences.txt"

_LICENCES = RELEASE / "licences"
_NOTICE_NAME = re.compile(r"licen[cs]e|copying|notice|authors|lgpl", re.IGNORECASE)
# Python's and the wheels' own modules are covered by their notices. Any other library, and any font, needs an entry.
_MODULE_NAME = re.compile(r".*\.(pyd|(cpython-[^.]*|abi3)\.so)")
_LIBRARY_OR_FONT_NAME = re.compile(r".*\.(dll|dylib|so(\.[\d.]+)?|[ot]tf)")
_PREFACE = f"""\
Beamwright {__version__} is distributed with the software and fonts below. Its code is unchanged.
The source of each Python package is at https://pypi.org, under the name and version given.
Those under the LGPL are in separate files, which you may replace with versions of your own."""


@dataclass(frozen=True)
class Library:
    name: str
    files: list[str]
    texts: list[str] = field(default_factory=list)
    note: str = ""

    def is_in(self, file: Path) -> bool:
        return any(fnmatch(file.name.lower(), pattern) for pattern in self.files)

    def notice(self) -> str:
        texts = [(_LICENCES / f"{name}.txt").read_text(encoding="utf-8") for name in self.texts]
        return "\n\n".join(filter(None, [self.note, *texts]))


def known_libraries() -> list[Library]:
    table = tomllib.loads((_LICENCES / "libraries.toml").read_text(encoding="utf-8"))
    return [Library(name, **entry) for name, entry in table.items()]


def libraries_in(files: list[Path]) -> list[Library]:
    """It refuses a library or a font that it does not know."""
    libraries = [library for library in known_libraries() if any(map(library.is_in, files))]
    unknown = [file for file in files if _needs_an_entry(file) and not any(each.is_in(file) for each in libraries)]
    if unknown:
        raise ReleaseError(f"release/licences/libraries.toml has no notice for {', '.join(map(str, unknown))}")
    return libraries


def notices_for(files: list[Path]) -> str:
    """For a build that holds these files."""
    # PyInstaller's own code starts each program.
    packages = [*needed_distributions().values(), metadata.distribution("pyinstaller")]
    notices = {f"Python {platform.python_version()}": _python_notice()}
    for package in sorted(packages, key=lambda package: package.name.lower()):
        notices[f"{package.name} {package.version}"] = _package_notice(package)
    for library in libraries_in(files):
        notices[library.name] = library.notice()
    contents = "\n".join(f"  {title}" for title in notices)
    sections = [f"{'=' * 79}\n{title}\n{'=' * 79}\n\n{text.strip()}" for title, text in notices.items()]
    return "\n\n".join([_PREFACE, contents, *sections]) + "\n"


def _needs_an_entry(file: Path) -> bool:
    name = file.name.lower()
    return bool(_LIBRARY_OR_FONT_NAME.fullmatch(name)) and not _MODULE_NAME.fullmatch(name)


def _python_notice() -> str:
    """The text covers the code of others that Python includes. It is kept here, since few installs have it."""
    text = (_LICENCES / "python.txt").read_text(encoding="utf-8")
    return f"{copyright}\n\n{text.replace('|release|', platform.python_version())}"


def _package_notice(package: metadata.Distribution) -> str:
    files = [file for file in package.files or [] if _is_a_notice(file)]
    if not files:
        raise ReleaseError(f"{package.name} has no licence file")
    return "\n\n".join(f"-- {file}\n\n{Path(file.locate()).read_text('utf-8', 'replace')}" for file in files)


def _is_a_notice(file: metadata.PackagePath) -> bool:
    return bool(_NOTICE_NAME.search(file.name)) and file.suffix not in (".py", ".pyc", ".pyi")
