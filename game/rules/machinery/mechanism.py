"""What every part of the machinery has."""

State = tuple[float, ...]
