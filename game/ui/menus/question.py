"""A menu that interrupts another screen to ask or to tell something."""

from collections.abc import Callable, Sequence

from game.ui.app.screen import Screen
from game.ui.menus.menu import Item, Menu


class Question(Menu):
    """Its first answer is the one that Enter gives, so that should do no harm."""

    column_width = 560
    title_size = 34

    def __init__(
        self, title: str, words: str, answers: Sequence[Item], back: Callable[[], object], behind: Screen
    ) -> None:
        super().__init__(title, answers, back, behind)
        self.words = words
