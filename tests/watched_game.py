"""The real command, with a way to wait for it by its own time. Run it as a script, with the command's arguments.

For each number on standard input it answers with a line, once that many seconds have passed in the game and it is
ready for input.
"""

import sys
from queue import SimpleQueue
from threading import Thread

from game.cli import main
from game.ui.app.loading import Loading
from game.ui.app.window import Window


class Watch:
    def __init__(self):
        self._asked = SimpleQueue()
        self._seconds_left = None
        Thread(target=self._listen, daemon=True).start()

    def after_frame(self, window, seconds):
        if self._seconds_left is None:
            # This frame may have looked for input before the question came, so it does not count.
            self._seconds_left = None if self._asked.empty() else self._asked.get()
            return
        if window._transition.busy or isinstance(window.screen, Loading):
            return
        self._seconds_left -= seconds
        if self._seconds_left <= 0:
            self._seconds_left = None
            print("passed", flush=True)

    def _listen(self):
        for line in sys.stdin:
            self._asked.put(float(line))


def watch_every_frame():
    watch = Watch()
    frame = Window.frame

    def watched_frame(window, seconds, *events):
        frame(window, seconds, *events)
        watch.after_frame(window, seconds)

    Window.frame = watched_frame


if __name__ == "__main__":
    watch_every_frame()
    sys.exit(main())
