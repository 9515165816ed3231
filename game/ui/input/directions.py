"""Which of some places an arrow leads to."""

from collections.abc import Mapping

import pygame

from game.geometry.points import Point

_SIDEWAYS_COST = 2.5  # a place straight ahead is preferred to a nearer one off to the side
_LEAST_AHEAD = 0.99  # of a spot on the map, or of a pixel


def nearest_toward(direction: Point, start: Point, places: Mapping[int, Point]) -> int | None:
    """None, if none lies that way."""
    costs = {}
    for key, place in places.items():
        offset = pygame.Vector2(place) - start
        ahead = offset.dot(direction)
        if ahead > _LEAST_AHEAD:
            costs[key] = ahead + _SIDEWAYS_COST * abs(offset.cross(direction))
    return min(costs, key=costs.__getitem__, default=None)
