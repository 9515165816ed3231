import pytest

from game.saves.finding import roll_call


@pytest.fixture(params=["small", "large"])
def pack_size(request, monkeypatch):
    """The rooms of a large pack are loaded only when they are needed, and all must be found just the same."""
    if request.param == "large":
        monkeypatch.setattr(roll_call, "MOST_CHECKED", 1)
