"""Waiting for a condition, for as long as a busy machine may need."""

import time


def until(condition, what, patience=90):
    """The first true value of `condition()`."""
    deadline = time.monotonic() + patience
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"still waiting for {what() if callable(what) else what}")
        time.sleep(0.05)
    return value
