"""Tables whose rows read alike with or without the compiler."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Row = Any
Table = NDArray[Any]
NOTHING = -1


def record(floats: str, ints: str = "") -> np.dtype[Any]:
    """A row type whose fields read as attributes. Each argument lists names, with spaces between them."""
    float_fields = [(name, "f8") for name in floats.split()]
    int_fields = [(name, "i8") for name in ints.split()]
    return np.dtype((np.record, float_fields + int_fields))
