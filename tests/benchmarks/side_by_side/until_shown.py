"""Runs the game of the current folder, and prints its CPU time as soon as a screen has been drawn.

    python until_shown.py SCREEN ARGUMENT...

SCREEN is the name of a class. On a title screen, it chooses the map.
"""

import os
import sys
import time
from pathlib import Path


def leave_for_the_map():
    import pygame

    for key in (pygame.K_DOWN, pygame.K_RETURN):
        for kind in (pygame.KEYDOWN, pygame.KEYUP):
            pygame.event.post(pygame.Event(kind, key=key, mod=0, unicode=""))


def watch(window_class, wanted):
    frame = window_class.frame
    titles_left = []

    def watched_frame(window, *arguments):
        context = window.shared if IS_FIRST_RELEASE else window.context
        context.settings.reduced_motion = True  # a fade takes the same time, whatever is opened
        frame(window, *arguments)
        kinds = [kind.__name__ for kind in type(window.screen).__mro__]
        if wanted in kinds:
            print(time.process_time(), flush=True)
            window.close()
        elif "Loading" in kinds or "Waiting" in kinds:
            time.sleep(0.1)  # or a busy machine would add frames to the CPU time
        elif "Title" in kinds and window.screen not in titles_left:
            titles_left.append(window.screen)
            leave_for_the_map()

    window_class.frame = watched_frame


IS_FIRST_RELEASE = Path("game/screens").exists()

if __name__ == "__main__":
    sys.path.insert(0, str(Path.cwd()))
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")
    from game.cli import main

    if IS_FIRST_RELEASE:
        from game.screens.window import Window
    else:
        from game.ui.app.window import Window
    watch(Window, sys.argv[1])
    sys.exit(main(sys.argv[2:]))
