import pygame


def finish_waiting(window):
    """For whatever the library is doing in the background."""
    from game.ui.app.waiting import Waiting

    while isinstance(window.screen, Waiting):
        window.screen.future.exception()
        window.frame(0.001)


class Driver:
    """Plays through the window's own event queue and loop, with the clock ticked by hand."""

    def __init__(self, window):
        self.window = window
        pygame.event.clear()

    @property
    def screen(self):
        return self.window.screen

    def send(self, kind, **fields):
        pygame.event.post(pygame.Event(kind, **fields))
        self.window.frame(0.001)

    def wait(self, seconds, frames=10):
        for _ in range(frames):
            self.window.frame(seconds / frames)

    def key(self, name, mod=0, times=1, hold=0):
        key = pygame.key.key_code(name)
        for _ in range(times):
            self.send(pygame.KEYDOWN, key=key, mod=mod, unicode="")
            if hold:
                self.wait(hold, 30)
            self.send(pygame.KEYUP, key=key, mod=0, unicode="")

    def pad(self, *buttons):
        for button in buttons:
            self.send(pygame.CONTROLLERBUTTONDOWN, button=button)
            self.send(pygame.CONTROLLERBUTTONUP, button=button)

    def type(self, text):
        for letter in text:
            self.send(pygame.TEXTINPUT, text=letter)

    def point(self, spot):
        self.send(pygame.MOUSEMOTION, pos=spot, rel=(0, 0), buttons=(0, 0, 0))

    def drag(self, *spots, button=1):
        self.point(spots[0])
        self.send(pygame.MOUSEBUTTONDOWN, pos=spots[0], button=button)
        for spot in spots[1:]:
            self.point(spot)
        self.send(pygame.MOUSEBUTTONUP, pos=spots[-1], button=button)

    def click(self, spot, button=1):
        self.drag(spot, button=button)

    def choose(self, text):
        """Clicks a menu's row."""
        self.click(next(row for row in self.screen.widgets() if row.text == text).rect.center)
        self.wait(0.5)

    def drop(self, *paths):
        for path in paths:
            pygame.event.post(pygame.Event(pygame.DROPFILE, file=str(path)))
        for _ in paths:
            self.settle()

    def settle(self):
        self.window.frame(0.001)
        finish_waiting(self.window)
        self.wait(1, frames=4)

    def at(self, x, y, room=""):
        return tuple(round(value) for value in self.screen.room_display.cameras[room].to_screen(x, y))
