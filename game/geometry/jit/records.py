"""Tables whose rows read alike with or without the compiler."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Row = Any
Table = NDArray[Any]
NOTHING = -1


def record(floats: str, ints: str = "") -> np.dtype[Any]:
    """A row type whose fields read as attributes, with or without the compiler."""
    fields = [(name, "f8") for name in floats.split()] + [(name, "i8") for name in ints.split()]
    return np.dtype((np.record, fields))
