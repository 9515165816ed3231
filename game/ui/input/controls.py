"""What the player can ask for, and which keys and gamepad buttons ask for it."""

from enum import Enum, Flag, auto
from typing import NamedTuple

import pygame

from game.ui.input.pad_layout import Pad


class Scope(Flag):
    """Where an action applies. Two actions may have one key if they apply in no place together."""

    PLAY = auto()  # with the map and the menus
    ROOM = auto()  # without them
    EDITOR = auto()
    TEXT_FIELD = auto()


_PLAY = Scope.PLAY
_EDITOR = Scope.EDITOR
_BOTH = Scope.PLAY | Scope.EDITOR


class _Control(NamedTuple):
    words: str  # its name for players
    scope: Scope
    key: int = 0  # the default
    pad: tuple[Pad, ...] = ()  # prompts name the first
    chord: Pad | None = None  # which is pressed while the fine trigger is held
    command_key: int = 0  # which is pressed with Ctrl, or Cmd
    once_saved_as: str = ""  # older settings hold its key under this name


class Action(Enum):
    """The one table of keys and buttons. Saved settings go by the members' names."""

    LEFT = _Control("Left", _BOTH, pygame.K_LEFT, (Pad.STICK_LEFT, Pad.CROSS_LEFT))
    RIGHT = _Control("Right", _BOTH, pygame.K_RIGHT, (Pad.STICK_RIGHT, Pad.CROSS_RIGHT))
    UP = _Control("Up", _BOTH, pygame.K_UP, (Pad.STICK_UP, Pad.CROSS_UP))
    DOWN = _Control("Down", _BOTH, pygame.K_DOWN, (Pad.STICK_DOWN, Pad.CROSS_DOWN))
    TURN_LEFT = _Control("Turn anticlockwise", _BOTH, pygame.K_q, (Pad.LB,))
    TURN_RIGHT = _Control("Turn clockwise", _BOTH, pygame.K_e, (Pad.RB,))
    SHRINK = _Control("Shrink", _BOTH, pygame.K_a, (Pad.RIGHT_STICK_DOWN,))
    GROW = _Control("Grow", _BOTH, pygame.K_d, (Pad.RIGHT_STICK_UP,))
    AIM = _Control("Aim the beam", _PLAY, pygame.K_b, chord=Pad.A)
    GLIDE = _Control("Slide along the beam", _PLAY, pygame.K_v, chord=Pad.X)
    NEXT_PIECE = _Control("Next piece", _BOTH, pygame.K_TAB, (Pad.X, Pad.RIGHT_STICK_RIGHT))
    PREVIOUS_PIECE = _Control("Previous piece", _BOTH, pad=(Pad.RIGHT_STICK_LEFT,))
    CONFIRM = _Control("Confirm", _BOTH, pygame.K_RETURN, (Pad.A,))
    STOW = _Control("Put back", _PLAY, pygame.K_DELETE, (Pad.R3,))
    TRAY = _Control("Tray", _PLAY, pygame.K_t, (Pad.RT,))
    UNDO = _Control("Undo", _BOTH, pygame.K_z, (Pad.Y,), command_key=pygame.K_z)
    REDO = _Control("Redo", _BOTH, pygame.K_y, chord=Pad.Y, command_key=pygame.K_y)
    RESTART = _Control("Restart", _PLAY, pygame.K_r)
    SNAP = _Control("Snap to the grid", _BOTH, pygame.K_g, (Pad.L3,))
    HINT = _Control("Hint", _PLAY, pygame.K_h, (Pad.SELECT,))
    ANSWER = _Control("Play the whole answer", _PLAY, pygame.K_j, chord=Pad.SELECT)
    INSPECT = _Control("Look at things", _PLAY, pygame.K_i, chord=Pad.R3)
    GUIDE = _Control("Guide", _PLAY, pygame.K_F1)
    PAUSE = _Control("Pause time", _PLAY, pygame.K_p, chord=Pad.RT)
    STEP_TIME = _Control("Step time", _PLAY, pygame.K_PERIOD, chord=Pad.L3)
    SLOWER = _Control("Slower", _PLAY, pygame.K_LEFTBRACKET)
    FASTER = _Control("Faster", _PLAY, pygame.K_RIGHTBRACKET)
    ZOOM_IN = _Control("Zoom in", _PLAY, pygame.K_EQUALS, chord=Pad.RIGHT_STICK_RIGHT)
    ZOOM_OUT = _Control("Zoom out", _PLAY, pygame.K_MINUS, chord=Pad.RIGHT_STICK_LEFT)
    PAN = _Control("Move the view", _PLAY, pygame.K_n)
    FIT = _Control("Show the whole room", _BOTH, pygame.K_f)
    NEXT_CHAMBER = _Control("Next chamber", _PLAY, pygame.K_c, once_saved_as="NEXT_ROOM")
    MAP = _Control("Map", _BOTH, pygame.K_m)
    FULLSCREEN = _Control("Fullscreen", _BOTH, pygame.K_F11)
    COMMANDS = _Control("More commands", Scope.ROOM, pad=(Pad.START,))  # it has the button before BACK does
    BACK = _Control("Back", _BOTH, pygame.K_ESCAPE, (Pad.B, Pad.START))

    TEST = _Control("Editor: test", _BOTH, pygame.K_F5)  # it also leads back from the test
    DELETE = _Control("Editor: delete", _EDITOR, pygame.K_DELETE, (Pad.R3,), once_saved_as="STOW")
    PALETTE = _Control("Editor: palette", _EDITOR, pygame.K_t, (Pad.RT,), once_saved_as="TRAY")
    RAIL = _Control("Editor: rail", _EDITOR, pygame.K_r, once_saved_as="RESTART")
    HEAT_MAP = _Control("Editor: heat map", _EDITOR, pygame.K_h, (Pad.SELECT,), once_saved_as="HINT")
    WIRE = _Control("Editor: wire", _EDITOR, pygame.K_w)
    KEEP_ANSWER = _Control("Editor: keep the answer", _EDITOR, pygame.K_k)

    COPY = _Control("Copy", _BOTH, command_key=pygame.K_c)
    PASTE = _Control("Paste", _BOTH, command_key=pygame.K_v)
    CUT = _Control("Cut", _EDITOR, command_key=pygame.K_x)
    DUPLICATE = _Control("Duplicate", _EDITOR, command_key=pygame.K_d)
    SELECT_ALL = _Control("Select all", _EDITOR, command_key=pygame.K_a)
    NEXT_FIELD = _Control("Next field", Scope.TEXT_FIELD, pygame.K_TAB)
    PREVIOUS_FIELD = _Control("Previous field", Scope.TEXT_FIELD)

    def __init__(
        self,
        words: str,
        scope: Scope,
        key: int,
        pad: tuple[Pad, ...],
        chord: Pad | None,
        command_key: int,
        once_saved_as: str,
    ) -> None:
        self.words = words
        self.scope = scope
        self.default_key = key
        self.pad = pad
        self.chord = chord
        self.command_key = command_key
        self.once_saved_as = once_saved_as


# What an action's key asks for when Shift is down.
SHIFTED = {
    Action.NEXT_PIECE: Action.PREVIOUS_PIECE,
    Action.NEXT_FIELD: Action.PREVIOUS_FIELD,
    Action.UNDO: Action.REDO,
}
# These apply only while the player has not bound them to something else.
SPARE_KEYS = {
    Action.CONFIRM: (pygame.K_KP_ENTER, pygame.K_SPACE),
    Action.STOW: (pygame.K_BACKSPACE,),
    Action.DELETE: (pygame.K_BACKSPACE,),
}
FULLSCREEN_WITH_ALT = pygame.K_RETURN
COMMAND = pygame.KMOD_CTRL | pygame.KMOD_GUI
# Held for fine control. The trigger also makes chords, with buttons that have no finer use.
FINE_MODIFIER = pygame.KMOD_SHIFT
FINE_TRIGGER = Pad.LT

FIXED = [Action.BACK, Action.NEXT_FIELD]
REBINDABLE = [action for action in Action if action.default_key and action not in FIXED]
DIRECTIONS = {Action.LEFT: (-1, 0), Action.RIGHT: (1, 0), Action.UP: (0, 1), Action.DOWN: (0, -1)}
# Which way each action goes through a list.
TAB_STEPS = {Action.NEXT_PIECE: 1, Action.PREVIOUS_PIECE: -1}
FIELD_STEPS = {Action.NEXT_FIELD: 1, Action.PREVIOUS_FIELD: -1}
LIST_STEPS = {Action.LEFT: -1, Action.UP: -1, Action.RIGHT: 1, Action.DOWN: 1, **TAB_STEPS}
