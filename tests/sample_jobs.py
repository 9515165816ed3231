"""Jobs for a worker's process to import."""

import os
import time


def process_id(budget):
    return os.getpid()


def allowance(budget):
    return budget.work


def spin(marker, budget):
    marker.touch()
    while not budget.exhausted:
        time.sleep(0.005)


def crash(budget):
    os._exit(3)


def divide(top, bottom, budget):
    return top / bottom
