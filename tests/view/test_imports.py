import subprocess
import sys

from helpers import ROOT


def test_the_loading_screen_imports_no_kernel():
    """Importing numba takes longer than opening the window."""
    code = "import sys, game.ui.app.window, game.ui.app.loading; sys.exit('numba' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], cwd=ROOT).returncode == 0
