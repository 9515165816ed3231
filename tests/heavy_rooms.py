"""Rooms that are easy, but costly in one way each. In all of them, turning `m` to 45 degrees wins."""

from helpers import FIRST_ANSWER, FIRST_LIGHT, room


def _grid(count, inner, step=4):
    columns = min(count, 100)
    return (
        f'<repeat count="{count // columns}" x="40" y="24" step="0,{step}">'
        f'<repeat count="{columns}" step="{step},0">{inner}</repeat></repeat>'
    )


def _wired(count, sensor):
    return "".join(
        f'<{sensor} id="s{n}" x="{40 + 4 * (n % 100)}" y="{24 + 8 * (n // 100)}"/>'
        f'<door x="{40 + 4 * (n % 100)}" y="{28 + 8 * (n // 100)}" wire="s{n}"/>'
        for n in range(count)
    )


def _spinner(period, y):
    return f'<mirror x="30" y="{y}" length="2"><motor turn="360" period="{period}"/></mirror>'


def _tiles(side):
    rows = ("".join("#" if (x + y) % 2 else "." for x in range(side)) for y in range(side))
    return '<tiles x="250" y="250">{}</tiles>'.format("\n".join(rows))


def _splitter_maze(side):
    splitters = f'<repeat count="{side}" step="4,0"><splitter x="0" y="0" angle="45" length="2"/></repeat>'
    lasers = f'<repeat count="{side}" x="36" y="24" step="0,4"><laser x="0" y="0"/></repeat>'
    return f'<repeat count="{side}" x="40" y="24" step="0,4">{splitters}</repeat>{lasers}'


def costs(scale):
    """At scale 100 they have up to 10,000 pieces or 50,000 rays."""
    return {
        "spinner and switches": _spinner(10, 16) + _wired(5, "switch"),
        "cells": _wired(10 * scale, 'cell drain="3"'),
        "latches": _wired(10 * scale, 'switch latch="true"'),
        "coprime clocks": '<laser x="2" y="30" period="150"/><laser x="2" y="32" period="7.01"/>',
        "coprime motors": _spinner(149.9, 20) + _spinner(7.01, 24),
        "motors": _grid(10 * scale, '<mirror x="0" y="0" length="2"><motor turn="360" period="10"/></mirror>'),
        "movables": _grid(100 * scale - 100, '<mirror x="0" y="0" length="2" allow="move rotate" decoy="true"/>'),
        "tiles": _tiles(scale),
        "splitters": _splitter_maze(scale // 2),
    }


def heavy_room(cost, winnable=True):
    body = FIRST_LIGHT if winnable else FIRST_LIGHT.replace('needs="red"', 'needs="blue"')
    return room(body + cost + FIRST_ANSWER, 'width="500" height="500" tutorial="true"')
