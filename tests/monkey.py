"""Random input on every screen, for a long session: python tests/monkey.py EVENTS SEED"""

import os
import sys
import tempfile
from pathlib import Path

import pytest


def run(events, seed, scratch):
    """It prints how many events each screen got, even if one of them breaks something."""
    from monkeying.monkey import Monkey
    from steady_machine import make_steady

    from game.ui.app.window import Window

    with pytest.MonkeyPatch.context() as monkeypatch:
        make_steady(monkeypatch)
        monkeypatch.setattr("platformdirs.user_pictures_path", lambda: scratch / "pictures")
        monkey = Monkey(Window((640, 400)), scratch, seed, monkeypatch)
        try:
            monkey.run(events)
        finally:
            for counts in (monkey.by_screen, monkey.by_input):
                for name, count in sorted(counts.items()):
                    print(f"{count:8,}  {name}")
                print()
            print(f"{monkey.by_screen.total():8,}  in all")


if __name__ == "__main__":
    sys.path.insert(0, str(Path(__file__).parent.parent))
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", BEAMWRIGHT_HOME=str(Path(folder, "home")))
        run(int(sys.argv[1]), int(sys.argv[2]), Path(folder))
