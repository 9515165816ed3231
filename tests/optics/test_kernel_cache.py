import importlib
import random
import shutil
import sys
import tempfile
from pathlib import Path

import numba
import platformdirs
import pytest
from numba.core.codegen import CPUCodegen

from game.geometry.jit import sources
from game.geometry.jit.compiling import is_cached
from game.optics.kernels import tracer

pytestmark = pytest.mark.skipif(numba.config.DISABLE_JIT, reason="nothing is compiled")

FILES = {
    "__init__.py": "",
    "constants.py": "FACTOR = 2",
    "laws.py": "from tiny.constants import FACTOR\nLAW = FACTOR",
    "bystander.py": "",
    "kernels.py": """
from game.geometry.jit.compiling import kernel
from tiny import laws

@kernel
def scale(value):
    return value * laws.LAW
""",
}


class Install:
    """A package with one small kernel."""

    def __init__(self, root):
        self.folder = root / "tiny"
        self.own_cache = self.folder / "__pycache__"
        self.users_cache = root / "cache"
        self.folder.mkdir()
        for name, text in FILES.items():
            (self.folder / name).write_text(text)

    def start(self):
        """The kernel, as a new process would find it."""
        self.forget()
        return importlib.import_module("tiny.kernels").scale

    def forget(self):
        for name in [name for name in sys.modules if name.partition(".")[0] == "tiny"]:
            del sys.modules[name]
        sources._source.cache_clear()

    def compiles(self, answer=6):
        """Start and run it. Say whether it had to be compiled, which `is_cached` must have foretold."""
        scale = self.start()
        was_cached = is_cached(scale)
        assert scale(3) == answer
        assert bool(scale.stats.cache_hits) == was_cached
        return not was_cached


@pytest.fixture
def install(tmp_path, monkeypatch):
    install = Install(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    monkeypatch.setattr(numba.config, "CACHE_DIR", "")
    monkeypatch.setattr(platformdirs, "user_cache_path", lambda *_, **__: install.users_cache)
    yield install
    install.forget()


def flip_a_bit(data):
    middle = len(data) // 2
    return data[:middle] + bytes([data[middle] ^ 1]) + data[middle + 1 :]


DAMAGE = {
    "empty": lambda data: b"",
    "truncated": lambda data: data[:-9],
    "garbage": lambda data: random.Random(0).randbytes(len(data)),
    "zeros": lambda data: bytes(len(data)),
    "one bit": flip_a_bit,
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_cache_compiles_again_and_heals(install, damage):
    assert install.compiles()
    (path,) = install.own_cache.iterdir()
    path.write_bytes(DAMAGE[damage](path.read_bytes()))
    assert install.compiles()
    assert not install.compiles()


def test_an_install_that_takes_no_files_uses_the_users_cache(install, monkeypatch):
    # On Windows, asking for a temporary file in a read-only folder never returns.
    monkeypatch.setattr(tempfile, "TemporaryFile", lambda **_: pytest.fail("a folder was probed"))
    install.own_cache.write_text("not a folder")
    assert install.compiles()
    assert not install.compiles()
    assert len(list(install.users_cache.rglob("*.nbc"))) == 1


def test_a_damaged_file_that_cannot_be_replaced_is_passed_over(install):
    install.compiles()
    (path,) = install.own_cache.iterdir()
    path.unlink()
    path.mkdir()
    assert install.compiles()
    assert not install.compiles()


def test_with_nowhere_to_write_it_still_runs(install):
    install.own_cache.write_text("not a folder")
    install.users_cache.write_text("not a folder")
    assert install.compiles()
    assert install.compiles()


def test_a_write_to_a_full_disk_leaves_nothing_that_harms(install, monkeypatch):
    def write_half(path, data):
        with path.open("wb") as file:
            file.write(data[: len(data) // 2])
        raise OSError(28, "No space left on device")

    with monkeypatch.context() as full_disk:
        full_disk.setattr(Path, "write_bytes", write_half)
        assert install.compiles()
    assert install.compiles()
    assert not install.compiles()


def test_a_cache_that_came_with_the_install_is_used(install, tmp_path, monkeypatch):
    install.compiles()
    shutil.copytree(install.folder, tmp_path / "elsewhere" / "tiny")
    monkeypatch.syspath_prepend(tmp_path / "elsewhere")
    assert not install.compiles()


def test_code_for_another_processor_is_not_used(install, monkeypatch):
    install.compiles()
    monkeypatch.setattr(CPUCodegen, "magic_tuple", lambda _: ("triple", "another processor", ""))
    assert install.compiles()


def test_a_chosen_cache_folder_is_used(install, tmp_path, monkeypatch):
    monkeypatch.setattr(numba.config, "CACHE_DIR", str(tmp_path / "chosen"))
    install.compiles()
    assert [path.relative_to(tmp_path).parts[0] for path in tmp_path.rglob("*.nbc")] == ["chosen"]


def test_a_change_to_any_code_that_a_kernel_can_use_compiles_it_again(install):
    install.compiles()
    (install.folder / "bystander.py").write_text("UNUSED = 1")
    assert not install.compiles()
    (install.folder / "constants.py").write_text("FACTOR = 5")
    assert install.compiles(answer=15)
    assert len(list(install.own_cache.iterdir())) == 1


def test_the_tracers_key_covers_its_constants_and_not_its_callers():
    used = sources.modules_used_by(tracer.__name__)
    assert {"game.geometry.points", "game.optics.colors", "game.optics.kernels.joints"} <= used
    assert "game.optics.scene" not in used


def test_an_update_of_the_system_keeps_the_code(install, monkeypatch):
    monkeypatch.setattr(CPUCodegen, "magic_tuple", lambda _: ("arm64-apple-darwin23.1.0", "generic", ""))
    install.compiles()
    monkeypatch.setattr(CPUCodegen, "magic_tuple", lambda _: ("arm64-apple-darwin24.0.0", "generic", ""))
    assert not install.compiles()
