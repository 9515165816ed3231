"""Write a game that needs no Python, and an archive of it, into dist/. It is for the system that this runs on."""

import sys
from pathlib import Path

if __name__ == "__main__":
    sys.path[0] = str(Path(__file__).resolve().parent.parent)

from release.archives import pack
from release.errors import ReleaseError
from release.freezing import freeze
from release.kernels import compile_kernels
from release.places import GAME_FOLDER


def build() -> None:
    print("Compiling the kernels. The first time, that takes minutes.", flush=True)
    compile_kernels()
    print("Freezing the game.", flush=True)
    freeze()
    print("Packing it.", flush=True)
    archive = pack(GAME_FOLDER)
    print(f"{archive}: {archive.stat().st_size / 1e6:.1f} MB")


if __name__ == "__main__":
    try:
        build()
    except ReleaseError as error:
        sys.exit(f"build: {error}")
