"""The room of each day. A month's saves share a folder."""

from calendar import monthrange
from datetime import date

from game.saves.generated.stored_room import Order, Outcome, read_outcome
from game.saves.pack_folder import RoomDocuments
from game.saves.store import Store

WEEKDAY_LEVELS = ("easy", "easy", "medium", "medium", "hard", "hard", "expert")  # from Monday


def daily_order(day: date) -> Order:
    """Its seed is its date, as in 20310514."""
    seed = day.year * 10_000 + day.month * 100 + day.day
    documents = RoomDocuments(f"daily/{day.year}-{day.month:02}/{day.day:02}")
    return Order(WEEKDAY_LEVELS[day.weekday()], seed, documents)


def month_of(store: Store, day: date) -> dict[date, Outcome]:
    """Every day of its month, in order."""
    _, length = monthrange(day.year, day.month)
    days = (day.replace(day=number + 1) for number in range(length))
    return {each: read_outcome(store, daily_order(each)) for each in days}
