"""Input past a limit is refused by the real command, under a memory cap. How fast is a benchmark's business."""

import os
import subprocess
import sys

import pytest
from excess import EXCESSES, MEMORY_CAP
from helpers import ROOT


@pytest.mark.skipif(sys.platform != "linux", reason="needs RLIMIT_DATA")
@pytest.mark.parametrize("name", EXCESSES)
def test_excess_is_refused_within_a_memory_cap(name, tmp_path):
    import resource

    def cap():
        resource.setrlimit(resource.RLIMIT_DATA, (MEMORY_CAP, MEMORY_CAP))

    path = tmp_path / ("pack.xml" if "manifest" in name else "room.xml")
    path.write_text(EXCESSES[name]())
    # Each thread of numpy's linear algebra reserves memory that is never used.
    env = os.environ | {"OPENBLAS_NUM_THREADS": "1"}
    done = subprocess.run(
        [sys.executable, ROOT / "main.py", "verify", path], preexec_fn=cap, env=env, capture_output=True, text=True
    )
    assert done.returncode == 2
    assert all(line.startswith(f"{path}:") for line in done.stderr.splitlines())
