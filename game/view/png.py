"""Writing a PNG. pygame's own writer cannot be told to hurry, and takes eight times as long to save a tenth."""

import struct
import zlib

import numpy as np
import pygame

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_CHANNELS = 3
_PLAIN_RGB = bytes([8, 2, 0, 0, 0])  # bits a channel, colour type, and no choice of compression, filters or interlace
_LESS_THE_PIXEL_BEFORE = 1  # a row's filter


def png_bytes(image: pygame.Surface) -> bytes:
    """It keeps no transparency."""
    pixels = np.frombuffer(pygame.image.tobytes(image, "RGB"), np.uint8).reshape(image.height, -1)
    rows = np.insert(pixels, 0, _LESS_THE_PIXEL_BEFORE, axis=1)
    rows[:, 1 + _CHANNELS :] -= pixels[:, :-_CHANNELS]
    packer = zlib.compressobj(strategy=zlib.Z_RLE)
    packed = packer.compress(rows.data) + packer.flush()
    header = struct.pack(">II", *image.size) + _PLAIN_RGB
    return _SIGNATURE + _chunk(b"IHDR", header) + _chunk(b"IDAT", packed) + _chunk(b"IEND", b"")


def _chunk(name: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + name + data + struct.pack(">I", zlib.crc32(name + data))
