"""Progress that was saved in another folder. It is only ever read, so the folder's own pack loses nothing."""

from dataclasses import dataclass, field
from typing import Any

from game.saves.pack_folder import Elsewhere


@dataclass
class Inheritance:
    """What one folder holds for this pack. Rooms go by their number in this pack."""

    source: str
    stamp: str
    its_sources: set[str] = field(default_factory=set)  # the folders that it has inherited from in its turn
    wins: dict[int, Any] = field(default_factory=dict)
    states: dict[int, tuple[Elsewhere, ...]] = field(default_factory=dict)
    seen: set[int] = field(default_factory=set)
    current: int | None = None
