"""What is left of a rectangle round another."""

import pygame


def strips_round(hole: pygame.Rect, whole: pygame.Rect) -> list[pygame.Rect]:
    """Up to four rectangles, which do not overlap."""
    hole = hole.clip(whole)
    if not hole:
        return [whole]
    above = pygame.Rect(whole.left, whole.top, whole.width, hole.top - whole.top)
    below = pygame.Rect(whole.left, hole.bottom, whole.width, whole.bottom - hole.bottom)
    left = pygame.Rect(whole.left, hole.top, hole.left - whole.left, hole.height)
    right = pygame.Rect(hole.right, hole.top, whole.right - hole.right, hole.height)
    return [strip for strip in (above, below, left, right) if strip]
