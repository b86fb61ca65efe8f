"""Keeps Python's garbage collector from holding up frames."""

import gc
import sys


class Collector:
    """Hides the program's code from the garbage collector.

    Functions and classes are most of the objects that a full collection looks at, and none of them ever
    becomes garbage. Whatever else is alive when they are hidden is hidden with them. It is still freed when
    nothing refers to it, unless it is part of a cycle.
    """

    def __init__(self) -> None:
        self._modules_hidden = 0

    def hide_new_code(self) -> None:
        """Hide all that is alive, if anything has been imported. It is quick enough for any frame."""
        if len(sys.modules) != self._modules_hidden:
            self._modules_hidden = len(sys.modules)
            gc.freeze()

    def collect_everything(self) -> None:
        """Free even the cycles that are hidden, which takes as long as a few frames."""
        self.hide_nothing()
        gc.collect()

    def hide_nothing(self) -> None:
        gc.unfreeze()
        self._modules_hidden = 0
