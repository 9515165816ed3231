"""Loading the solver before any puzzle's time begins."""

import sys
from collections.abc import Callable
from multiprocessing import parent_process
from threading import Timer

_SECONDS_BEFORE_EXPLAINING = 1.5
_EXPLANATION = "Loading the solver. The very first time, it must be compiled."


def prepare_solver(warm_up: Callable[[], None]) -> None:
    notice = Timer(_SECONDS_BEFORE_EXPLAINING, print, [_EXPLANATION], {"file": sys.stderr})
    if not parent_process():
        notice.start()
    try:
        warm_up()
    finally:
        notice.cancel()
