"""The menu that the editor opens with."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.puzzle.packs.pack import MANIFEST
from game.puzzle.xml.parsing import peek_at_root, written
from game.text import readable
from game.ui.menus.menu import Item, Menu

_PACKS_ON_A_PAGE = 6


class Desk(Menu):
    """Its own items come first, and then the designer's packs, the last one changed at the top."""

    def __init__(
        self, items: list[Item], folder: Path, edit: Callable[[Path], None], back: Callable[[], object]
    ) -> None:
        self._items = items
        self._manifests = sorted(folder.glob(f"*/{MANIFEST}"), key=lambda path: -path.lstat().st_mtime)
        self._edit = edit
        self._leave = Item("Back", back)
        super().__init__("Editor", self._page(0), back)

    def _page(self, first: int) -> list[Item]:
        manifests = self._manifests[first : first + _PACKS_ON_A_PAGE]
        items = [*self._items, *map(self._item_for, manifests)]
        if len(self._manifests) > _PACKS_ON_A_PAGE:
            following = first + _PACKS_ON_A_PAGE
            items.append(
                Item("More packs", partial(self._turn_to, following if following < len(self._manifests) else 0))
            )
        return [*items, self._leave]

    def _turn_to(self, first: int) -> None:
        self.show_items(self._page(first), columns=1)
        self.resize(self.rect.size)

    def _item_for(self, manifest: Path) -> Item:
        root = peek_at_root(manifest)
        title = None if root is None else written(root, "title")
        return Item(readable(title or manifest.parent.name), partial(self._edit, manifest.parent), lambda: "pack")
