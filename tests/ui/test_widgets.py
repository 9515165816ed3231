from functools import partial

import pygame
import pytest

from game.ui.app.screen import Screen
from game.ui.input.clipboard import from_clipboard, to_clipboard
from game.ui.input.controls import Action
from game.ui.widgets.button import Button
from game.ui.widgets.form import Form, Section, TextRow, Toggle, ToggleRow
from game.ui.widgets.key_prompts import draw_prompts
from game.ui.widgets.labels import WrappedText
from game.ui.widgets.radial_menu import Choice, RadialMenu
from game.ui.widgets.widget import Look
from game.view.theme import STANDARD_THEME

CTRL = pygame.KMOD_LCTRL
SHIFT = pygame.KMOD_LSHIFT


class Desk(Screen):
    """A form of 30 numbers and a row of colours. It notes the input that the widgets leave to it."""

    def __init__(self):
        super().__init__()
        self.values = {f"row{number}": str(number) for number in range(30)}
        self.colors = set()
        self.commits = []
        self.leftovers = []
        self.others = []
        self.form = Form()
        self.form.lay_out(pygame.Rect(900, 100, 266, 400), 1)
        self.refresh()

    def refresh(self):
        rows = [
            TextRow(key, key, text, partial(self.commit, key), f"About {key}.") for key, text in self.values.items()
        ]
        toggles = [Toggle(name, name in self.colors, partial(self.flip, name)) for name in "abcdef"]
        self.form.show_sections([Section("thing", [ToggleRow("colors", "colors", toggles, wide=True), *rows])])

    def commit(self, key, text):
        self.commits.append(text)
        if text != "refused":
            self.values[key] = text
        self.refresh()

    def flip(self, name):
        self.colors ^= {name}
        self.refresh()

    def widgets(self):
        return [self.form, *self.others]

    def press(self, action):
        self.leftovers.append(action)

    def pointer_down(self, spot):
        self.leftovers.append(spot)

    def draw(self, surface):
        surface.fill("black")
        self.draw_widgets(surface)


@pytest.fixture
def desk(driver):
    driver.window.show(Desk())
    return driver.screen


def edit(driver, value):
    """Gives the first field a value, and the focus, with the caret at the end."""
    driver.screen.values["row0"] = value
    driver.screen.refresh()
    field = driver.screen.form.field("row0")
    driver.click(field.rect.center)
    driver.key("end")
    return field


def test_the_front_widget_takes_a_press_and_the_screen_gets_the_rest(driver, desk):
    pressed = []
    desk.others = [
        Button(pygame.Rect(0, 0, 100, 100), partial(pressed.append, "back")),
        Button(pygame.Rect(50, 0, 100, 100), partial(pressed.append, "front")),
        Button(pygame.Rect(200, 0, 100, 100), partial(pressed.append, "disabled"), enabled=False),
        WrappedText((400, 0), 80, "Words that need several lines.", "#ffffff", 13, partial(pressed.append, "text")),
    ]
    for spot in ((20, 20), (70, 20), (220, 20), (410, 25), (600, 600)):
        driver.click(spot)
    assert pressed == ["back", "front", "text"]
    assert desk.leftovers == [(600, 600)]


def test_nothing_is_hovered_as_a_drag_passes_over_it(driver, desk):
    button = Button(pygame.Rect(0, 0, 100, 100), list)
    driver.send(pygame.MOUSEBUTTONDOWN, pos=(600, 600), button=1)
    assert desk.router.hovered([button], (20, 20)) is None
    driver.send(pygame.MOUSEBUTTONUP, pos=(20, 20), button=1)
    assert desk.router.hovered([button], (20, 20)) is button


def test_a_popup_takes_all_input_until_it_closes(driver, desk):
    taken = []
    choices = [Choice(name, lambda side: pygame.Surface((side, side)), partial(taken.append, name)) for name in "abc"]
    for close in (
        lambda: driver.click(desk.popup.buttons[2].rect.center),
        lambda: driver.click(desk.form.toggle("colors", "a").rect.center),
        lambda: driver.click((5, 5), button=3),
        lambda: driver.key("escape"),
        lambda: driver.key("return"),
    ):
        desk.popup = RadialMenu(choices, (300, 300), desk.rect, 1)
        driver.key("right")
        close()
        assert desk.popup is None
    assert (taken, desk.leftovers, desk.colors) == (["c", "b"], [], set())


@pytest.mark.parametrize(
    ("keys", "result"),
    [
        ([], "1,2 34X"),
        ([("home", 0)], "X1,2 34"),
        ([("left", 0), ("backspace", 0)], "1,2 X4"),
        ([("home", 0), ("delete", 0), ("right", 0)], ",X2 34"),
        ([("left", SHIFT), ("left", SHIFT)], "1,2 X"),
        ([("left", 0), ("home", SHIFT)], "X4"),
        ([("a", CTRL)], "X"),
        ([("a", CTRL), ("left", 0)], "X1,2 34"),
        ([("left", CTRL), ("backspace", CTRL)], "1,X34"),
        ([("a", CTRL | pygame.KMOD_RALT)], "1,2 34X"),  # AltGr, which types a letter
    ],
)
def test_keys_edit_a_field_and_reach_nothing_else(driver, desk, keys, result):
    edit(driver, "1,2 34")
    for name, mod in keys:
        driver.key(name, mod)
    driver.type("X")
    driver.key("return")
    assert (desk.commits, desk.leftovers, desk.form.typing) == ([result], [], False)


def test_the_pointer_places_the_caret_and_selects(driver, desk):
    field = edit(driver, "10 20")
    start = field.rect.left + 2, field.rect.centery
    driver.click(start)
    assert field.line.span == (0, 0)
    driver.click(start)
    assert field.line.selected == "10"
    driver.wait(1)
    driver.drag(start, (field.rect.right + 30, 5))
    assert field.line.selected == "10 20"


@pytest.mark.parametrize(
    ("leave", "commits"),
    [
        (lambda driver: driver.key("escape"), []),
        (lambda driver: driver.key("enter"), ["12"]),
        (lambda driver: driver.click((5, 5), button=3), ["12"]),
        (lambda driver: driver.send(pygame.WINDOWFOCUSLOST), ["12"]),
        (lambda driver: driver.window.show(Screen()), ["12"]),
    ],
)
def test_every_way_out_of_a_field_commits_but_escape(driver, desk, leave, commits):
    edit(driver, "1")
    driver.type("2")
    leave(driver)
    assert (desk.commits, desk.form.typing, desk.leftovers) == (commits, False, [])


def test_an_unchanged_text_is_not_committed_and_a_refused_one_reverts(driver, desk):
    edit(driver, "refuse")
    driver.key("return")
    field = edit(driver, "refuse")
    driver.type("d")
    driver.key("return")
    assert (desk.commits, field.text) == (["refused"], "refuse")


def test_a_held_key_repeats_in_a_field_and_never_beyond_it(driver, desk):
    field = edit(driver, "x" * 50)
    driver.key("backspace", hold=0.3)
    assert len(field.text) == 49
    driver.key("backspace", hold=1)
    left = len(field.text)
    driver.wait(1)
    assert 25 < left == len(field.text) < 35
    driver.key("return", hold=1)
    assert desk.leftovers == []
    driver.key("return")
    assert desk.leftovers == [Action.CONFIRM]


def test_the_clipboard_works_on_a_cyrillic_layout_and_pastes_one_line(driver, desk):
    field = edit(driver, "старое")
    driver.key("a", CTRL)
    driver.key("x", CTRL)
    assert (from_clipboard(), field.text) == ("старое", "")
    to_clipboard("one\r\ntwo\x1b\n")
    driver.send(pygame.KEYDOWN, key=ord("м"), scancode=pygame.KSCAN_V, mod=CTRL)
    assert field.text == "one two "


def test_an_accent_goes_with_its_letter(driver, desk):
    field = edit(driver, "cafe\u0301")
    driver.key("backspace")
    assert field.text == "caf"


def test_a_long_text_scrolls_to_keep_the_caret_in_view(driver, desk):
    field = edit(driver, "1,2 " * 20_000)
    driver.wait(1)
    driver.click(field.rect.center)
    assert 79_970 < field.line.caret < 80_000
    driver.key("home")
    driver.wait(1)
    driver.click(field.rect.center)
    assert 0 < field.line.caret < 30


def test_fresh_rows_keep_focus_typing_and_scroll(driver, desk):
    field = edit(driver, "1")
    driver.type("2")
    desk.form.scroll(-1)
    rect = field.rect
    desk.values.update(row0="changed", row1="changed")
    desk.refresh()
    assert (desk.form.field("row0").text, desk.form.field("row1").text) == ("12", "changed")
    assert (desk.form.typing, field.rect) == (True, rect)
    del desk.values["row0"]
    desk.refresh()
    assert (desk.form.typing, desk.commits) == (False, [])


def test_tab_commits_and_brings_the_next_field_into_view(driver, desk):
    edit(driver, "1")
    driver.key("tab")
    driver.type("a")
    driver.key("tab", SHIFT, times=2)
    driver.type("b")
    assert desk.form.rect.contains(desk.form.field("row29").rect)
    driver.click(desk.form.field("row28").rect.center)
    assert (desk.values["row1"], desk.values["row29"]) == ("a", "b")


def test_toggles_and_docs(driver, desk):
    driver.click(desk.form.toggle("colors", "f").rect.center)
    assert desk.form.toggle("colors", "f").toggle.on
    assert desk.form.doc_at((905, desk.form.field("row3").rect.centery)) == "About row3."


def test_what_is_scrolled_out_is_neither_drawn_nor_hit(driver, desk):
    hidden = desk.form.field("row15").rect.center
    driver.click(hidden)
    assert (desk.leftovers, desk.form.doc_at(hidden)) == ([hidden], "")
    assert driver.window.native.get_surface().get_at(hidden) == pygame.Color("black")


def test_a_panel_scrolls_by_fractions_of_a_notch_and_by_its_bar(driver, desk):
    form = desk.form
    top = form.field("row0").rect.top
    driver.point(form.rect.center)
    for _ in range(100):
        driver.send(pygame.MOUSEWHEEL, precise_y=-0.005)
    assert form.field("row0").rect.top == top - 27
    driver.drag(form.bar.thumb.center, (0, 700))
    assert form.rect.contains(form.field("row29").rect)
    driver.click(form.bar.rect.midtop)
    assert form.field("row0").rect.top == top


@pytest.mark.parametrize("width", [900, 400, 250])
def test_prompts_that_overflow_are_all_drawn_within_their_area(driver, width):
    area = pygame.Rect(1000 - width, 100, width, 46)

    def drawn(last_effect):
        prompts = [("Arrows", "move"), ("Q E", "turn"), ("A D", "resize"), ("Tab", "next piece"), ("Del", last_effect)]
        surface = pygame.Surface((1100, 200), pygame.SRCALPHA)
        draw_prompts(surface, prompts, area, Look(STANDARD_THEME, 1))
        assert area.contains(surface.get_bounding_rect())
        return pygame.image.tobytes(surface, "RGBA")

    assert drawn("put back") != drawn("put away")
