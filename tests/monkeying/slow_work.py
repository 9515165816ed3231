"""Stand-ins for threads and worker processes. Their work is done here, some frames later, so that a seed replays."""

import pickle
from concurrent.futures import CancelledError, Future
from functools import partial
from types import SimpleNamespace

from game.rules.time.metering import Stopped
from game.solver.budget import MILLION, Budget
from game.solver.jobs import Worker
from game.ui.app.search_loading import search_is_ready

_LITTLE_WORK = MILLION // 2
_MUCH_WORK = 100 * MILLION
_LONGEST_DELAY = 4  # in frames


class _Job(Future):
    def cancel(self):
        """Like a worker's, it counts as cancelled even if it was done."""
        super().cancel()
        self.result = _raise_cancelled


def _raise_cancelled():
    raise CancelledError


class SlowWork:
    """A job that needs more than a little work never ends, as if the monkey had not waited for it."""

    def __init__(self, rng, monkeypatch):
        search_is_ready().result()
        self.is_thorough = False  # jobs get all the work that they need, and each is only ever done once
        self._rng = rng
        self._waiting = []  # the frame in which each is due, and what to call
        self._frame = 0
        self._thorough_results = {}
        monkeypatch.setattr("game.ui.app.background.Thread", self._thread)
        monkeypatch.setattr("game.ui.app.waiting._WAIT_IN_A_FRAME", 0)
        monkeypatch.setattr("game.ui.play.hints.hint_search.HINT_WORK", 4 * _LITTLE_WORK)
        monkeypatch.setattr(Worker, "submit", self._submit)

    def pass_a_frame(self):
        self._frame += 1
        due = [work for frame, work in self._waiting if frame <= self._frame]
        self._waiting = [each for each in self._waiting if each[0] > self._frame]
        for work in due:
            work()

    def _put_off(self, work):
        delay = 1 if self.is_thorough else self._rng.randint(1, _LONGEST_DELAY)
        self._waiting.append((self._frame + delay, work))

    def _thread(self, target, daemon):
        return SimpleNamespace(start=partial(self._put_off, target))

    def _submit(self, function, *values):
        job = _Job()
        self._put_off(partial(self._run, job, pickle.dumps((function, values))))
        return job

    def _run(self, job, request):
        if job.cancelled():
            return
        try:
            job.set_result(pickle.loads(self._reply_to(request)))
        except Stopped:
            pass
        except Exception as error:
            job.set_exception(error)

    def _reply_to(self, request):
        function, values = pickle.loads(request)
        if not self.is_thorough or not isinstance(next(iter(values), None), bytes):
            return pickle.dumps(function(*values, Budget(_LITTLE_WORK)))
        # These are the jobs that are given a draft's text and its path. The path changes nothing but messages.
        text, _, *others = values
        key = function, text, repr(others)
        if key not in self._thorough_results:
            self._thorough_results[key] = pickle.dumps(function(*values, Budget(_MUCH_WORK)))
        return self._thorough_results[key]
