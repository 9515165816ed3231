"""Waiting for another thread or process, for as long as that takes on this machine."""

import time

import pytest

# Seconds. It only turns a hang into a failure, and allows for compiling every kernel on a slow and busy machine.
PATIENCE = 1800


def wait_until(condition, meanwhile=lambda: None):
    give_up = time.monotonic() + PATIENCE
    while True:
        meanwhile()
        if condition():
            return
        if time.monotonic() > give_up:
            pytest.fail("it never happened")
        time.sleep(0.01)
