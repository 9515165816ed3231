import io

import numpy as np
import pygame
import pytest
from PIL import Image

from game.view.png import png_bytes


@pytest.mark.parametrize("size", [(1, 1), (1, 9), (9, 1), (333, 101)])
def test_another_reader_gets_every_pixel_back(size):
    pixels = np.random.default_rng(0).integers(0, 256, (*size, 3), np.uint8)
    surface = pygame.Surface(size, depth=32)
    pygame.surfarray.blit_array(surface, pixels)
    data = png_bytes(surface)
    Image.open(io.BytesIO(data)).verify()
    assert np.array_equal(np.asarray(Image.open(io.BytesIO(data))), pixels.swapaxes(0, 1))
