"""The editor on a file of its own, worked through a Driver."""

import pygame
from waiting import wait_until

from game.puzzle.xml.reader import load
from game.ui.editor.editor_session import EditorSession

CTRL = pygame.KMOD_LCTRL
TYPED = """<!-- mine -->
<puzzle format='1'>
\t<Laser  x='2'   y='4' color="RED"/>  <!-- the source -->
\t<mirror id="m" x="16.00" y="4" angle="20"
\t        allow="rotate"/>
\t<switch id="s" x="8" y="12"/>
\t<door id="d" x="24" y="12" wire="s" invert="true"/>
\t<target id="t" x="16" y="14" needs="red"/>
\t<solution><rotate piece="m" angle="45"/></solution>
</puzzle>
""".replace("\n", "\r\n")


class Edit:
    def __init__(self, driver, folder):
        self.driver = driver
        self.path = folder / "work" / "room.xml"
        self.path.parent.mkdir()
        self.editor_session = EditorSession(driver.window, folder / "home", lambda: None)
        self.is_waiting = False

    def __call__(self, text=TYPED):
        self.path.write_bytes(text.encode())
        self.editor_session.open(self.path)
        self.editor = self.editor_session.editor
        return self.editor

    @property
    def text(self):
        self.editor.draft.flush()
        return self.path.read_bytes().decode()

    @property
    def saved(self):
        self.editor.draft.flush()
        return load(self.path)

    @property
    def shown(self):
        return self.editor.canvas.preview.game

    def at(self, x, y):
        return tuple(round(value) for value in self.editor.canvas.viewport.camera.to_screen(x, y))

    def button(self, words):
        self.driver.click(
            next(b for b in self.editor.widgets() if words in (getattr(b, "text", ""), b.tip)).rect.center
        )

    def type_in(self, name, text, section=0):
        field = self.editor.inspector.form.field((section, name))
        field.focus()
        self.driver.key("a", CTRL)
        self.driver.type(text)
        field.commit()

    def until(self, condition):
        """What other processes have found out arrives only during this."""
        self.is_waiting = True
        wait_until(condition, meanwhile=lambda: self.driver.window.frame(0.05))
        self.is_waiting = False
