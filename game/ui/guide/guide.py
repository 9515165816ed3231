"""The guide's screen: its topics on the left, and one page on the right."""

from collections.abc import Callable, Iterable
from functools import partial
from itertools import groupby

import pygame

from game.puzzle.model.puzzle import Puzzle
from game.ui.app.screen import Screen
from game.ui.guide.demonstration import Demonstration
from game.ui.guide.pages import SUBJECT, Page, all_pages
from game.ui.guide.topics import topics_in
from game.ui.input.controls import LIST_STEPS, Action
from game.ui.widgets.button import Button
from game.ui.widgets.key_prompts import KeyPrompt, draw_prompts
from game.ui.widgets.labels import TextLine, WrappedText
from game.ui.widgets.scroll_panel import ScrollPanel
from game.ui.widgets.widget import Widget
from game.view.camera import Camera
from game.view.lettering.headings import heading
from game.view.light.beams import STILL_MOMENT
from game.view.paint.text import label, paragraph, put
from game.view.room import RoomView
from game.view.style import Style
from game.wording.things.describer import piece_description

_MARGIN = 18
_LIST_WIDTH = 190
_WIDEST_PAGE = 900
_HEAD_HEIGHT = 44
_FOOT_HEIGHT = 40
_WORDS_SIZE = 16
_STATE_HEIGHT = 30
_NOT_MET = "Still to come"


class Guide(Screen):
    """What the rooms that the player has `met` hold comes first. It opens at a `topic`, if it is given one."""

    def __init__(self, met: Iterable[Puzzle], back: Callable[[], object], topic: str | None = None) -> None:
        super().__init__()
        known = set().union(*map(topics_in, met))
        pages = all_pages()
        self.pages = [page for page in pages if page.topic in known]
        self.pages += [page._replace(section=_NOT_MET) for page in pages if page.topic not in known]
        self.page = next((page for page in self.pages if page.topic == topic), self.pages[0])
        self.demonstration = Demonstration(self.page.room)
        self._back = back
        self._list = ScrollPanel()
        self._is_running: bool | None = None  # until the player chooses, it follows the setting for motion

    @property
    def lively(self) -> bool:
        return not self.context.settings.reduced_motion if self._is_running is None else self._is_running

    def resize(self, size: tuple[int, int]) -> None:
        super().resize(size)
        unit = self.unit
        inner = self.rect.inflate(-2 * _MARGIN * unit, -_MARGIN * unit)
        inner = inner.inflate(min((_LIST_WIDTH + _WIDEST_PAGE) * unit - inner.width, 0), 0)
        self._head = inner.move_to(height=self.context.target(_HEAD_HEIGHT * unit))
        self._foot = inner.move_to(height=self.context.target(_FOOT_HEIGHT * unit)).move_to(bottom=inner.bottom)
        body = inner.move_to(top=self._head.bottom, height=self._foot.top - self._head.bottom - 8 * unit)
        self._list.lay_out(body.move_to(width=_LIST_WIDTH * unit), unit)
        self._sheet = body.move_to(left=self._list.rect.right + _MARGIN * unit).clip(body)
        self._lay_out_page()

    def widgets(self) -> list[Widget]:
        back = self._foot.move_to(width=self._list.inner.width)
        side = self.context.target(32 * self.unit)
        run = pygame.Rect(0, 0, side, side).move_to(midright=(self._view.rect.right, self._head.centery))
        return [
            self._list,
            Button(back, self._back, text="Back"),
            Button(run, self._toggle_running, icon="pause" if self.lively else "play"),
        ]

    def prompts(self) -> list[KeyPrompt]:
        if self.context.on_touch:
            return [("Tap", "a topic"), ("Drag", "scroll the list")]
        name_of = self.context.name_of
        return [
            (name_of(Action.UP, Action.DOWN), "choose"),
            (name_of(Action.CONFIRM), "pause" if self.lively else "play"),
            (name_of(Action.BACK), "back"),
        ]

    def press(self, action: Action) -> None:
        if action in (Action.BACK, Action.GUIDE):
            self._back()
        elif action == Action.CONFIRM:
            self._toggle_running()
        elif action in LIST_STEPS:
            at = self.pages.index(self.page) + LIST_STEPS[action]
            self._open(self.pages[at % len(self.pages)])

    def update(self, seconds: float) -> None:
        if self.lively:
            self.demonstration.update(seconds)

    def draw(self, surface: pygame.Surface) -> None:
        theme = self.context.theme
        settings = self.context.settings
        surface.fill(theme.backdrop)
        seconds = STILL_MOMENT if settings.reduced_motion else self.demonstration.seconds
        style = Style(settings.text_scale, settings.patterns, high_contrast=settings.high_contrast, in_a_hurry=True)
        self._view.draw(surface, seconds, style=style)
        put(surface, heading("Guide", 26 * self.unit, theme.brass, theme), midleft=self._head.midleft)
        title = heading(self.page.room.title, 26 * self.unit, theme.text, theme, self._sheet.width)
        put(surface, title, midleft=(self._sheet.left, self._head.centery))
        top = self._view.rect.bottom
        self._draw_state(surface, top)
        surface.blit(self._words, (self._sheet.left, top + _STATE_HEIGHT * self.unit))
        draw_prompts(surface, self.prompts(), self._foot.clip(self._sheet.move_to(height=self.rect.height)), self.look)
        self.draw_widgets(surface)

    def _draw_state(self, surface: pygame.Surface, top: int) -> None:
        game = self.demonstration.game
        if SUBJECT in game.puzzle.index_of:
            heading = piece_description(game, game.puzzle.index_of[SUBJECT]).heading
            state = label(heading, 14 * self.unit, self.context.theme.brass, width=self._sheet.width)
            put(surface, state, midleft=(self._sheet.left, top + _STATE_HEIGHT * self.unit * 0.55))

    def _toggle_running(self) -> None:
        self._is_running = not self.lively

    def _open(self, page: Page) -> None:
        self.page = page
        self.demonstration = Demonstration(page.room)
        self.context.sounds.play("tick")
        self._lay_out_page()

    def _lay_out_page(self) -> None:
        """The room gets the height that the words leave."""
        room = self.page.room
        theme = self.context.theme
        self._words = paragraph(room.intro, _WORDS_SIZE * self.unit, theme.text, self._sheet.width)
        height = self._sheet.height - self._words.height - _STATE_HEIGHT * self.unit
        scale = min(self._sheet.width / room.width, max(height, 1) / room.height)
        stage = self._sheet.move_to(size=(room.width * scale, room.height * scale))
        camera = Camera.fitting(room.width, room.height, stage)
        self._view = RoomView(self.demonstration.game, camera, stage, theme=theme)
        self._fill_list()

    def _fill_list(self) -> None:
        theme = self.context.theme
        unit = self.unit
        column = self._list.inner.inflate(-8 * unit, 0)
        top = column.top
        gap = round(6 * unit)
        height = self.context.least_target
        rows: list[Widget] = []
        for section, pages in groupby(self.pages, key=lambda page: page.section):
            rows.append(TextLine(column.move_to(top=top, height=30 * unit), section, theme.brass, 13 * unit, bold=True))
            top = rows[-1].rect.bottom
            color = theme.muted if section == _NOT_MET else theme.text
            for page in pages:
                is_open = page is self.page
                opening = partial(self._open, page)
                title = page.room.title
                topleft = column.left, top
                rows.append(WrappedText(topleft, column.width, title, color, 15 * unit, opening, is_open, height))
                top = rows[-1].rect.bottom + (0 if height else gap)
        self._list.show(rows)
        at = next(at for at, row in enumerate(rows) if isinstance(row, WrappedText) and row.chosen)
        for row in rows[at - 1 : at + 2]:
            self._list.reveal(row)
