"""Having rooms made in another process, and storing them."""

from contextlib import suppress

from game.saves.generated.stored_room import Order, keep_file, read_file
from game.saves.store import Store
from game.solver.budget import Budget
from game.solver.generator.warming import warm_up_generator
from game.solver.jobs import Job, Worker, WorkerCrashedError
from game.wording.generated_files import generate_file


def _warm_up(_: Budget) -> None:
    warm_up_generator()


class RoomMaker:
    """It makes one room at a time."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._worker: Worker | None = None
        self._making: tuple[Order, Job[str]] | None = None

    @property
    def is_busy(self) -> bool:
        return self._making is not None

    def start(self) -> Worker:
        """A process takes longer to start than an easy room to make, so it pays to call this early."""
        if not self._worker:
            self._worker = Worker()
            self._worker.submit(_warm_up)
        return self._worker

    def make(self, order: Order) -> None:
        """Unless it is stored, or under way. Any other room that is under way is dropped."""
        is_under_way = self._making and self._making[0] == order
        if not is_under_way and not read_file(self._store, order):
            self.cancel()
            self._making = order, self.start().submit(generate_file, order.seed, order.level)

    def update(self) -> None:
        """Store the room, if it is ready. If the process has died, it is just no longer under way."""
        if not self._making:
            return
        order, job = self._making
        if job.done():
            self._making = None
            with suppress(WorkerCrashedError):
                keep_file(self._store, order, job.result())

    def cancel(self) -> None:
        if self._making:
            self._making[1].cancel()
        self._making = None

    def close(self) -> None:
        """Give back the memory of the process."""
        self.cancel()
        if self._worker:
            self._worker.close()
        self._worker = None
