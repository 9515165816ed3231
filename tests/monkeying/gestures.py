"""Random things to do with a mouse, keys, a gamepad and fingers."""

import pygame

from game.ui.map.world_map import WorldMap
from game.ui.pack_editor.pack_map import PackMap
from game.ui.widgets.text_field import TextField
from game.ui.widgets.widget import with_children

KEYS = "left right up down q e a d tab tab return delete t z y r g h c m escape w k f f5 x v 1".split()  # noqa: SIM905
KEYS += "b j i p . [ ] = = - n f1 space backspace".split()  # noqa: SIM905
TEXTS = ["1", "-", "<b>", "é", "0.5", ",", "12", "Dawn", "1e9", "שלום", "&"]
SIZES = [(640, 400), (800, 600), (1000, 620), (1280, 540)]
_COMMAND_KEYS = "zzyacvxd"


def spots_in_the_room(screen):
    """Where the pieces and sockets are on a screen that shows a room, and the editor's grips."""
    if canvas := getattr(screen, "canvas", None):
        game = canvas.preview.game
        cameras = {canvas.room: canvas.viewport.camera}
        points = [(canvas.room, grip.point) for grip in canvas.grips]
    elif display := getattr(screen, "room_display", None):
        game = screen.game
        cameras = display.cameras
        points = []
    else:
        return []
    points += [(piece.room, pose[:2]) for piece, pose in zip(game.puzzle.pieces, game.board.poses, strict=True)]
    points += [(sockets.room, point) for sockets in game.puzzle.socket_sets for point in sockets.points]
    return [cameras[room].to_screen(*point) for room, point in points if room in cameras]


def spots_in_the_building(screen):
    """The first rooms on a map, and their rows in the list of a pack under edit."""
    if not isinstance(screen, WorldMap):
        return []
    spots = [screen.view.rect_of(room.spot).center for room in screen.view.rooms[:10]]
    if isinstance(screen, PackMap):
        spots += [screen.outline_panel.rect_of(part).center for part in screen.opened.outline.parts[:14]]
    return spots


def somewhere(rng, screen):
    """Usually on something that can be pressed."""
    spots = spots_in_the_room(screen)
    if not spots or rng.random() < 0.35:
        spots = [widget.rect.center for widget in with_children(screen.router.widgets())]
        spots += spots_in_the_building(screen)
    if spots and rng.random() < 0.75:
        return tuple(round(min(max(value, 0), 3000)) for value in rng.choice(spots))
    return rng.randrange(screen.rect.width), rng.randrange(screen.rect.height)


def key_press(name, mod=0):
    key = pygame.key.key_code(name)
    return [pygame.Event(kind, key=key, mod=mod, unicode="") for kind in (pygame.KEYDOWN, pygame.KEYUP)]


class Gestures:
    """A gesture is a list of events. A number among them is a pause, in seconds."""

    def __init__(self, rng, window, files):
        self._rng = rng
        self._window = window
        self._files = files
        self._weights = {
            self.point: 8,
            self._click: 18,
            self._double_click: 2,
            self._drag: 12,
            self._wheel: 4,
            self._key: 20,
            self._command: 4,
            self._type: 3,
            self._pad: 5,
            self._stick: 2,
            self._tap: 5,
            self._swipe: 4,
            self._pinch: 2,
            self._jumble: 8,
            self._mishap: 1,
        }

    def any(self):
        (gesture,) = self._rng.choices(list(self._weights), list(self._weights.values()))
        return gesture()

    def _spot(self):
        return somewhere(self._rng, self._window.screen)

    def _path(self):
        start = pygame.Vector2(self._spot())
        end = self._spot()
        return [tuple(map(round, start.lerp(end, share))) for share in (0, self._rng.random(), 1)]

    def _now_and_then_held(self):
        return [0.25] * 3 if self._rng.random() < 0.04 else []

    def point(self):
        return [_motion(self._spot())]

    def _click(self):
        spot = self._spot()
        return self._pressed_along([spot], self._rng.choice([1] * 8 + [3]))

    def _double_click(self):
        return self._pressed_along([self._spot()], 1) * 2

    def _drag(self):
        events = self._pressed_along(self._path(), self._rng.choice([1] * 9 + [2, 3]))
        if self._rng.random() < 0.15:
            shift = pygame.Event(pygame.KEYDOWN, key=pygame.K_LSHIFT, mod=pygame.KMOD_LSHIFT, unicode="")
            return [shift, *events, key_press("left shift")[-1]]
        return events

    def _pressed_along(self, spots, button):
        down = pygame.Event(pygame.MOUSEBUTTONDOWN, pos=spots[0], button=button)
        up = pygame.Event(pygame.MOUSEBUTTONUP, pos=spots[-1], button=button)
        return [_motion(spots[0]), down, *map(_motion, spots[1:]), up]

    def _wheel(self):
        return [pygame.Event(pygame.MOUSEWHEEL, x=0, y=1, precise_y=self._rng.uniform(-3, 3))]

    def _key(self):
        down, up = key_press(self._rng.choice(KEYS), self._rng.choice([0] * 6 + [pygame.KMOD_LSHIFT]))
        return [down, *self._now_and_then_held(), up]

    def _command(self):
        return key_press(self._rng.choice(_COMMAND_KEYS), pygame.KMOD_LCTRL)

    def _type(self):
        """Into a field, if there is one."""
        widgets = with_children(self._window.screen.router.widgets())
        fields = [widget for widget in widgets if isinstance(widget, TextField)]
        text = pygame.Event(pygame.TEXTINPUT, text=self._rng.choice(TEXTS))
        if not fields:
            return [text]
        click = self._pressed_along([self._rng.choice(fields).rect.center], 1)
        return [*click, *key_press("a", pygame.KMOD_LCTRL), text, *key_press(self._rng.choice(["return", "tab"]))]

    def _pad(self):
        button = self._rng.randrange(15)
        return [pygame.Event(kind, button=button) for kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP)]

    def _stick(self):
        axis = self._rng.randrange(6)
        tilt = self._rng.choice([32767, -32768])
        out, back = (pygame.Event(pygame.CONTROLLERAXISMOTION, axis=axis, value=value) for value in (tilt, 0))
        return [out, 0.1, back]

    def _tap(self):
        down, up = self._touched_along([self._spot()], 0)
        return [down, *self._now_and_then_held(), up]

    def _swipe(self):
        return self._touched_along(self._path(), 0)

    def _pinch(self):
        fingers = [self._touched_along(self._path(), finger) for finger in range(self._rng.choice([2, 2, 2, 3]))]
        return self._interleaved(fingers)

    def _touched_along(self, spots, finger):
        width, height = self._window.screen.rect.size
        steps = [(pygame.FINGERDOWN, spots[0]), *((pygame.FINGERMOTION, spot) for spot in spots[1:])]
        steps.append((pygame.FINGERUP, spots[-1]))
        return [
            pygame.Event(kind, touch_id=1, finger_id=finger, x=min(x / width, 1), y=min(y / height, 1))
            for kind, (x, y) in steps
        ]

    def _jumble(self):
        """Two at once. Sometimes a release is lost, so that a key or a button stays down."""
        events = self._interleaved([self.any(), self.any()])
        last = events[-1]
        if self._rng.random() < 0.3 and getattr(last, "type", None) in (pygame.KEYUP, pygame.MOUSEBUTTONUP):
            events.pop()
        return events

    def _interleaved(self, gestures):
        turns = [number for number, gesture in enumerate(gestures) for _ in gesture]
        self._rng.shuffle(turns)
        remaining = list(map(iter, gestures))
        return [next(remaining[number]) for number in turns]

    def _mishap(self):
        chance = self._rng.random()
        if chance < 0.3:
            return [pygame.Event(pygame.DROPFILE, file=str(self._rng.choice(self._files)))]
        if chance < 0.6:
            self._window.native.size = self._rng.choice(SIZES)
        return [pygame.Event(pygame.WINDOWFOCUSLOST)]


def _motion(spot):
    return pygame.Event(pygame.MOUSEMOTION, pos=spot, rel=(0, 0), buttons=(0, 0, 0))
