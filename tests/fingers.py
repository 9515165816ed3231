import pygame

from game.ui.widgets.widget import with_children

FRAME = 1 / 60


class Hand:
    """Fingers on the screen. As SDL does, it tells of the first one as a mouse too."""

    def __init__(self, driver):
        self._window = driver.window
        self._spots = {}
        self._echoed = None

    def land(self, spot, finger=0):
        if not self._spots:
            self._echoed = finger
        self._post(pygame.FINGERDOWN, finger, spot, [pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN])
        self.rest(FRAME)

    def slide(self, *spots, steps=4):
        """Each finger that is down goes to its spot."""
        ways = [(finger, start, end) for (finger, start), end in zip(self._spots.items(), spots, strict=True)]
        for step in range(1, steps + 1):
            for finger, start, end in ways:
                self._post(pygame.FINGERMOTION, finger, start.lerp(end, step / steps), [pygame.MOUSEMOTION])
            self.rest(FRAME)

    def lift(self, finger=0):
        self._post(pygame.FINGERUP, finger, self._spots[finger], [pygame.MOUSEBUTTONUP])
        del self._spots[finger]
        self.rest(FRAME)

    def rest(self, seconds):
        frames = max(round(seconds * 10), 1)
        for _ in range(frames):
            self._window.frame(seconds / frames)

    def tap(self, spot):
        self.land(spot)
        self.lift()

    def hold(self, spot, seconds=0.7):
        self.land(spot)
        self.rest(seconds)
        self.lift()

    def drag(self, start, *spots):
        self.land(start)
        for spot in spots:
            self.slide(spot)
        self.lift()

    def pinch(self, middle, from_gap, to_gap):
        x, y = middle
        self.land((x - from_gap / 2, y))
        self.land((x + from_gap / 2, y), finger=1)
        self.slide((x - to_gap / 2, y), (x + to_gap / 2, y))
        self.lift()
        self.lift(1)

    def button(self, name):
        """By its text, its icon or its tip."""
        widgets = with_children(self._window.screen.widgets())
        return next(each for each in widgets if name in (vars(each).get(face) for face in ("text", "icon", "tip")))

    def press(self, name):
        self.tap(self.button(name).rect.center)

    def choose(self, name):
        """Presses what leads to another screen, and waits for that."""
        self.press(name)
        self.rest(1.5)

    def _post(self, kind, finger, spot, echoes):
        self._spots[finger] = pygame.Vector2(spot)
        width, height = self._window.screen.rect.size
        for echo in echoes if finger == self._echoed else ():
            pygame.event.post(pygame.Event(echo, pos=tuple(spot), button=pygame.BUTTON_LEFT, touch=True))
        fields = {"touch_id": 7, "finger_id": finger, "window": self._window.native}
        pygame.event.post(pygame.Event(kind, x=spot[0] / width, y=spot[1] / height, **fields))
