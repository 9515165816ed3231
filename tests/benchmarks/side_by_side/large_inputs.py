"""Large rooms and packs, written with only what every release can read."""

import math
import random
import re

COLORS = ("red", "orange", "yellow", "green", "cyan", "blue", "violet")
PITCH = 5


def _star(rng):
    corners = rng.randint(4, 9)
    points = (f"{rng.uniform(0.6, 1.7):.3f}@{360 * corner / corners:.3f}" for corner in range(corners))
    return f'prism points="{" ".join(points)}"'


def _optic(rng):
    def between(least, most):
        return f'"{rng.uniform(least, most):.3f}"'

    return rng.choice(
        [
            f"mirror length={between(1, 3.5)}",
            f"curved-mirror radius={between(1, 2)} span={between(20, 100)}",
            f"prism side={between(1, 3)} index={between(1.1, 2.2)}",
            _star(rng),
            f"ball radius={between(0.5, 1.7)} index={between(1.1, 2.2)}",
            f"splitter length={between(1, 3.5)}",
            f'filter passes="{" ".join(rng.sample(COLORS, rng.randint(1, 4)))}"',
            f"wall width={between(0.2, 2)} height={between(0.2, 2)}",
            f'target needs="{" ".join(rng.sample(COLORS, rng.randint(1, 4)))}"',
        ]
    )


def _optics(rng, number, x, y):
    kind = "laser" if number % 25 == 0 else _optic(rng)
    allow = ' allow="move rotate"' if number % 3 == 1 else ""
    return f'<{kind} id="p{number}" x="{x}" y="{y}" angle="{rng.uniform(0, 360):.3f}"{allow}/>'


def _machinery(rng, number, x, y):
    place = f'x="{x}" y="{y}" angle="{rng.uniform(0, 360):.3f}"'
    size = f'"{rng.uniform(1, 3):.3f}"'
    if number % 20 == 2:
        return f'<switch id="s{number}" {place} color="{rng.choice(COLORS)}"/>'
    if number % 20 == 3:
        return f'<door {place} width={size} wire="s{number - 1}"/>'
    others = {
        4: f'<lens {place} length={size} radius="3"/>',
        5: f"<ice {place} width={size}/>",
        6: f"<cell {place}/>",
        7: f"<intensifier {place} length={size}/>",
        8: f'<mirror {place} length={size} allow="move resize" rail="{x - 1},{y} {x + 1},{y}"/>',
        9: f'<mirror {place} length={size} one-sided="true"><motor by="0,1" wire="s{number - 7}"/></mirror>',
    }
    return others.get(number % 20) or _optics(rng, number, x, y)


def _mirrors(rng, number, x, y):
    kind = "laser" if number % 500 == 0 else "mirror"
    return f'<{kind} x="{x}" y="{y}" angle="{rng.uniform(0, 360):.2f}"/>'


def _walls(rng, number, x, y):
    if number % 10 < 2:
        return _optics(rng, number, x, y)
    return f'<wall x="{x}" y="{y}" width="{rng.uniform(1, 3):.2f}" angle="{rng.choice([0, 90, 30])}"/>'


ROOM_SHAPES = {"optics": _optics, "machinery": _machinery, "mirrors": _mirrors, "walls": _walls}


def room_text(shape, count, seed):
    rng = random.Random(seed)
    columns = math.ceil(math.sqrt(count * 16 / 9))
    pieces = []
    for number in range(count):
        row, column = divmod(number, columns)
        pieces.append(ROOM_SHAPES[shape](rng, number, 3 + column * PITCH, 3 + row * PITCH))
    size = f'width="{columns * PITCH + 1}" height="{math.ceil(count / columns) * PITCH + 1}"'
    return "\n".join([f'<puzzle format="1" title="Room {seed}" {size}>', *pieces, "</puzzle>"])


def write_small_rooms(folder, count):
    """Of eight pieces each, with no manifest."""
    folder.mkdir()
    for number in range(count):
        (folder / f"room-{number}.xml").write_text(room_text("optics", 8, seed=number), encoding="utf-8")


def write_campaign_rooms(folder, count, puzzles):
    """Copies of some puzzles, of which no two play the same, in chapters of 50 under a manifest."""
    texts = [path.read_text(encoding="utf-8") for path in puzzles]
    chapters = []
    for first in range(0, count, 50):
        chapter = first // 50
        (folder / str(chapter)).mkdir(parents=True)
        entries = []
        for number in range(first, min(first + 50, count)):
            file = f"{chapter}/{number}.xml"
            text = re.sub(r'(<puzzle\s[^>]*?\bid=")', rf"\g<1>n{number}-", texts[number % len(texts)], count=1)
            text = text.replace("</puzzle>", f'<pit x="0" y="0" width="0.01{number}" height="0.01"/></puzzle>')
            (folder / file).write_text(text, encoding="utf-8")
            entries.append(f'<room file="{file}" x="{number - first}" y="{chapter}"/>')
        chapters.append(f'<chapter title="Part {chapter}">{"".join(entries)}</chapter>')
    manifest = f'<pack format="1" id="{folder.name}" title="Many rooms">{"".join(chapters)}</pack>'
    (folder / "pack.xml").write_text(manifest, encoding="utf-8")
