"""The buttons and sticks of a gamepad, and what they are called."""

from enum import Enum
from typing import NamedTuple

import pygame


class _Part(NamedTuple):
    words: str
    button: int | None = None
    axis: int | None = None
    end: int = 1  # of the axis: 1 or -1


class Pad(Enum):
    """Something that can be pressed: a button, a trigger, or a stick in one direction."""

    A = _Part("A", pygame.CONTROLLER_BUTTON_A)
    B = _Part("B", pygame.CONTROLLER_BUTTON_B)
    X = _Part("X", pygame.CONTROLLER_BUTTON_X)
    Y = _Part("Y", pygame.CONTROLLER_BUTTON_Y)
    START = _Part("Start", pygame.CONTROLLER_BUTTON_START)
    SELECT = _Part("Select", pygame.CONTROLLER_BUTTON_BACK)
    LB = _Part("LB", pygame.CONTROLLER_BUTTON_LEFTSHOULDER)
    RB = _Part("RB", pygame.CONTROLLER_BUTTON_RIGHTSHOULDER)
    L3 = _Part("L3", pygame.CONTROLLER_BUTTON_LEFTSTICK)
    R3 = _Part("R3", pygame.CONTROLLER_BUTTON_RIGHTSTICK)
    LT = _Part("LT", axis=pygame.CONTROLLER_AXIS_TRIGGERLEFT)
    RT = _Part("RT", axis=pygame.CONTROLLER_AXIS_TRIGGERRIGHT)
    CROSS_LEFT = _Part("Pad", pygame.CONTROLLER_BUTTON_DPAD_LEFT)
    CROSS_RIGHT = _Part("Pad", pygame.CONTROLLER_BUTTON_DPAD_RIGHT)
    CROSS_UP = _Part("Pad", pygame.CONTROLLER_BUTTON_DPAD_UP)
    CROSS_DOWN = _Part("Pad", pygame.CONTROLLER_BUTTON_DPAD_DOWN)
    STICK_LEFT = _Part("Stick", axis=pygame.CONTROLLER_AXIS_LEFTX, end=-1)
    STICK_RIGHT = _Part("Stick", axis=pygame.CONTROLLER_AXIS_LEFTX)
    STICK_UP = _Part("Stick", axis=pygame.CONTROLLER_AXIS_LEFTY, end=-1)
    STICK_DOWN = _Part("Stick", axis=pygame.CONTROLLER_AXIS_LEFTY)
    RIGHT_STICK_LEFT = _Part("Right stick", axis=pygame.CONTROLLER_AXIS_RIGHTX, end=-1)
    RIGHT_STICK_RIGHT = _Part("Right stick", axis=pygame.CONTROLLER_AXIS_RIGHTX)
    RIGHT_STICK_UP = _Part("Right stick", axis=pygame.CONTROLLER_AXIS_RIGHTY, end=-1)
    RIGHT_STICK_DOWN = _Part("Right stick", axis=pygame.CONTROLLER_AXIS_RIGHTY)

    def __init__(self, words: str, button: int | None, axis: int | None, end: int) -> None:
        self.words = words
        self.button = button
        self.axis = axis
        self.end = end
