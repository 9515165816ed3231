"""Every look can be read, whoever is looking. The screen is 20 pixels to a unit."""

from itertools import combinations

import numpy as np
import pytest
from helpers import ROOT, game_of

from game.optics.colors import NAMES
from game.puzzle.packs.decor import LOOKS, Decor
from game.view.building.looks import HIGH_CONTRAST, look_of
from game.view.building.ornaments import inlays_for
from game.view.style import Style

WORDLESS = Style(text_scale=0, patterns=False)
# From linear red, green and blue to what is seen (Machado, Oliveira and Fernandes, 2009).
VISIONS = {
    "usual": np.eye(3),
    "protan": [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
    "deutan": [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
    "tritan": [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
}
BEAMS = "".join(f'<laser x="1" y="{2 + 2 * at}" color="{name}"/>' for at, name in enumerate(NAMES))
# The wall down the middle leaves the right half dark.
ROOM = f'{BEAMS}<wall x="18" y="9" width="1" height="18"/><wall x="29" y="3" width="3" height="0.8"/>'
ROOM += '<mirror x="28" y="15.5" allow="move"/>'


def lightness(pixels, vision):
    """CIE L*, from 0 to 100."""
    seen = ((pixels / 255) ** 2.2 @ np.transpose(vision)).clip(0, 1)
    return 116 * np.cbrt(np.maximum(seen @ [0.2126, 0.7152, 0.0722], 0.0027)) - 16


def box(values, left, low, right, high):
    return values[round(left * 20) : round(right * 20), round((18 - high) * 20) : round((18 - low) * 20)]


@pytest.mark.parametrize("look", [*LOOKS, HIGH_CONTRAST.look])
def test_beams_walls_floor_and_brass_differ_in_lightness(screen_of, look):
    style = WORDLESS._replace(high_contrast=look == HIGH_CONTRAST.look)
    pixels = screen_of(game_of(ROOM), decor=Decor(look)).pixels(style=style)
    for name, vision in VISIONS.items():
        light = lightness(pixels, vision)
        dark_floor = np.percentile(box(light, 20, 5, 31, 13), 95)
        assert box(light, 27.6, 2.7, 30.4, 3.3).mean() > dark_floor + 10, name
        assert np.percentile(box(light, 26.3, 15.2, 29.7, 15.8), 80) > dark_floor + 35, name
        for y in range(2, 16, 2):
            beam = box(light, 4, y - 0.1, 16, y + 0.1).max(axis=1).mean()
            assert beam > box(light, 4, y + 0.5, 16, y + 0.9).mean() + 20, (name, y)


def test_the_looks_differ_and_each_is_described(screen_of):
    pictures = [screen_of(game_of(""), zoom=0.7, decor=Decor(look)).pixels().astype(int) for look in LOOKS]
    assert min(np.abs(first - second).mean() for first, second in combinations(pictures, 2)) > 4
    assert {file.stem for file in (ROOT / "assets" / "looks").iterdir()} == {*LOOKS, HIGH_CONTRAST.look}
    page = (ROOT / "docs" / "looks.md").read_text(encoding="utf-8")
    assert [look for look in LOOKS if f"`{look}`" not in page] == []


def test_a_chapter_s_hue_tints_the_default_look(screen_of):
    warm, cold = (screen_of(game_of(""), decor=Decor(hue=hue)).pixels().mean(axis=(0, 1)) for hue in (10, 218))
    assert warm[0] > cold[0] + 2
    assert warm[2] < cold[2] - 2


def test_high_contrast_can_be_turned_on_and_off_in_any_look(screen_of):
    screen = screen_of(game_of(ROOM), decor=Decor("library"))
    lit = screen.pixels(style=WORDLESS)
    plain = screen.pixels(style=WORDLESS._replace(high_contrast=True))
    assert np.array_equal(box(plain, 5, 2.6, 9, 2.9), box(plain, 21, 8.6, 25, 8.9))
    assert np.array_equal(screen.pixels(style=WORDLESS), lit)


@pytest.mark.parametrize("seed", range(20))
def test_inlays_lie_on_clear_floor(seed):
    rng = np.random.default_rng(seed)
    corners = rng.uniform(0, (32, 18), (seed % 5, 2))
    taken = np.hstack([corners, corners + rng.uniform(0.2, 3, corners.shape)])
    inlays = inlays_for(look_of(Decor()).ornaments, (32, 18), taken)
    assert inlays
    for _, x, y, radius in inlays:
        assert 2.5 <= radius < min(x, 32 - x, y, 18 - y)
        assert (np.linalg.norm(np.clip((x, y), taken[:, :2], taken[:, 2:]) - (x, y), axis=1) > radius).all()
